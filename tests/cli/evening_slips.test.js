// Evenings in which the host slips at random, against a treasurer's ledger of what was meant.
import assert from "node:assert/strict";
import { range, scenario, seededRandom, sum } from "../support/sandbox.js";

const GAMES = 3;
const costOf = (cards) => Math.floor(cards / 3) * 500 + (cards % 3) * 200;
const spellings = [["D'Amico", "D’Amico", "d'amico"], ["Anna Rossi", "Anna  Rossi", "ANNA ROSSI"]];

class Evening {
  /** In order: each sold card's `buyer` and what was `paid` for it, the balls, and the `stage`. */
  games = [];
  called = 1;
  nextCard = 1;
  slips = new Set();

  constructor(box, seed) {
    this.box = box;
    this.random = seededRandom(seed);
  }

  pick(choices) {
    return choices[this.random(choices.length)];
  }

  get current() {
    return this.games[this.called - 1];
  }

  get prepared() {
    return this.games[this.called];
  }

  /** Each kind of slip that can happen now, with its command. One that is let through must change no result. */
  possibleSlips(last) {
    const { current, prepared } = this;
    const [soldHere] = current.cards.keys();
    const soldLater = [...(prepared?.cards.keys() ?? [])].find((card) => !current.cards.has(card));
    return [
      ["sell", "rematch", "prizes"].includes(last[0]) && ["repeated", last],
      last[0] === "draw" && last[1] !== "--all" && ["same ball", last],
      current.stage === "selling" && current.cards.size === 0 && ["stray Enter", ["draw"]],
      current.stage === "over" && ["one ball too many", ["draw"]],
      (current.stage !== "over" || prepared) && ["forgotten --ahead", ["rematch", "--unsold"]],
      current.stage !== "selling" && ["forgotten --game or --late", ["sell", 90]],
      current.stage !== "selling" && soldLater && ["refund without --game", ["unsell", soldLater]],
      (last.includes("--game") || last.includes("--ahead")) && ["undo without --game", ["undo"]],
      soldHere && ["price changed too late", ["prizes", "--price", 1]],
      ["other currency", ["prizes", "--pot", "£5"]],
      ["flag as a value", ["sell", 90, "--to", "--late"]],
      ["cards printed again", ["cards", "--count", 90, "-o", "stock.csv"]],
      this.called > 1 && ["ball in an old game", ["draw", "--game", 1]],
      this.called > 1 && ["rename in an old game", ["rename", "Ghost", "Ghost", "--game", 1]],
      ["another game in between", ["load", "match.jsonl"]],
    ].filter(Boolean);
  }

  do(...command) {
    this.box.ok(command);
    for (let slips = this.random(3); slips > 0; slips--) {
      const [kind, slip] = this.pick(this.possibleSlips(command));
      const { status, stderr } = this.box.run(slip);
      assert.ok(status < 3, stderr);
      this.slips.add(kind);
    }
  }

  sell(id) {
    const count = 1 + this.random(5);
    const cards = range(this.nextCard, (this.nextCard += count) - 1);
    const buyer = this.random(spellings.length);
    const share = (index) => Math.floor(costOf(count) / count) + (index < costOf(count) % count ? 1 : 0);
    cards.forEach((card, index) => this.games[id - 1].cards.set(card, { buyer, paid: share(index) }));
    this.do("sell", ...cards, "--to", this.pick(spellings[buyer]), "--by", this.pick(spellings[0]), ...(id === this.called ? [] : ["--game", `Game ${id}`]));
  }

  add() {
    this.games.push({ cards: new Map(), balls: [], stage: "selling" });
  }

  playGame() {
    const game = this.current;
    const prepare = () => (this.add(), this.do("rematch", "--ahead", "--unsold", "--name", `Game ${this.games.length}`));
    const preparing = this.called < GAMES ? this.pick(["early", "late", "never"]) : "never";
    if (preparing === "early") prepare();
    for (let sales = 2 + this.random(2); sales > 0; sales--) this.sell(this.called);
    const refunded = this.pick([...game.cards.keys()]);
    game.cards.delete(refunded);
    this.do("unsell", refunded);

    game.stage = "calling";
    game.balls.push(1 + this.random(90));
    this.do("draw", game.balls[0]);
    if (preparing === "late") prepare();
    if (this.prepared) this.sell(this.called + 1);
    game.stage = "over";
    this.do("draw", "--all");
    if (this.prepared) this.sell(this.called + 1);
    if (this.called === GAMES) return;

    const next = this.prepared ? ["resume"] : (this.add(), ["rematch", "--unsold"]);
    this.called++;
    this.do(...next);
  }

  check() {
    const { box, games } = this;
    const takings = games.map(({ cards }) => sum([...cards.values()].map(({ paid }) => paid)));
    const paidBy = (buyer) => sum(games.flatMap(({ cards }) => [...cards.values()]).map((card) => (card.buyer === buyer ? card.paid : 0)));
    const accounts = box.json("evening");
    assert.deepEqual(accounts.games.map((game) => [game.status, game.takings_cents, game.prizes_cents]), takings.map((cents) => ["finished", cents, cents]));
    assert.deepEqual([accounts.currency, accounts.sellers.map((seller) => seller.takings_cents)], ["€", [sum(takings)]]);
    assert.deepEqual(accounts.players.map((player) => player.paid_cents).filter(Boolean).sort(), [0, 1].map(paidBy).filter(Boolean).sort());
    for (const [index, { id }] of accounts.games.entries()) {
      const shown = box.json(`show --game ${id}`);
      assert.deepEqual([shown.cards.map(({ card }) => Number(card)), shown.drawn[0]], [[...games[index].cards.keys()], games[index].balls[0]]);
      const fullAt = ({ grid }) => Math.max(...grid.flat().filter(Boolean).map((number) => shown.drawn.indexOf(number) + 1 || Infinity));
      const first = shown.cards.filter((card) => fullAt(card) === shown.drawn.length).map(({ card }) => card);
      assert.deepEqual(shown.wins.filter(({ prize }) => prize === "tombola").map(({ card }) => card), first);
    }
    box.ok("verify --all");
  }
}

scenario("in an evening full of slips, each is refused or harmless", (box) => {
  const slips = new Set();
  box.ok("cards --count 90 --seed slips -o stock.csv");
  box.play("new minigolf A --db other.db", "dump -o match.jsonl --db other.db");
  for (const seed of range(1, 6)) {
    box.env.GAMELOG_DB = box.file(`evening-${seed}.db`);
    const evening = new Evening(box, seed * 7919);
    evening.add();
    evening.do("new", "tombola", "Ghost", "--stock", "stock.csv", "--price", "2€", "3=5", "--pot", "100%", "--seed", seed);
    for (let game = 1; game <= GAMES; game++) evening.playGame();
    evening.check();
    evening.slips.forEach((kind) => slips.add(kind));
  }
  assert.equal(slips.size, 15, [...slips].join(", "));
});
