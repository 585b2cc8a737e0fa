import assert from "node:assert/strict";
import { drawEach, grid, otherGrid, scenario, sum, writeStock } from "../support/sandbox.js";

const column = (box, query) => box.sql(query).flat();
const takings = (box, game = 1) => box.json(`evening --game ${game}`).games.map((each) => each.takings_cents);

function openTheDoor(box, options = "--no-board --prize ambo=3") {
  box.ok(`new tombola --stock ${writeStock(box, [grid, grid, otherGrid, otherGrid, otherGrid, otherGrid])} --price 2 ${options}`);
}

scenario("an evening adds up its games, sellers and players", (box) => {
  openTheDoor(box, "--name Natale --prize ambo=3 --prize terna=10");
  box.play("sell 1 --to Anna --by Maria", "sell 2-3 --by Piero");
  drawEach(box, [1, 20, 5, 24, 44]);
  box.play("rematch --unsold", "sell 1 --to anna --by maria --paid 1.50");
  drawEach(box, [1, 20]);
  assert.deepEqual(box.json("evening"), {
    games: [
      { id: 1, name: "Natale", status: "finished", voided: false, takings_cents: 600, prizes_cents: 1300, unclaimed_cents: 0 },
      { id: 2, name: null, status: "playing", voided: false, takings_cents: 150, prizes_cents: 300, unclaimed_cents: 0 },
    ],
    currency: null,
    takings_cents: 750,
    prizes_cents: 1600,
    balance_cents: -850,
    unclaimed_cents: 0,
    sellers: [{ seller: "Maria", cards: 2, takings_cents: 350 }, { seller: "Piero", cards: 2, takings_cents: 400 }],
    players: [{ player: "Anna", paid_cents: 350, won_cents: 450 }],
    unnamed: { player: null, paid_cents: 400, won_cents: 1150 },
  });
  assert.equal(box.ok("evening --format csv").split("\n")[2], "2,,playing,0,150,300,0,-150");
  assert.match(box.ok("evening"), /Takings: 7\.50\. Prizes: 16\.00\. Balance: -8\.50\.\n[^]* -1\.50\n/);
  assert.deepEqual(box.sql("SELECT step, prize, amount_cents, winning_cards FROM prizes WHERE game_id = 2"), [[1, "ambo", 300, 1], [2, "terna", 1000, 0]]);
});

scenario("an evening is a game and its rematches, as far as this database has them", (box) => {
  box.play("new tombola Anna", "end", "rematch", "end", "new bingo Ana", "rematch --game 2", "end", "rematch --new-evening", "end", "rematch", "rematch --game 1", "new minigolf Anna");
  assert.deepEqual(column(box, "SELECT evening FROM games"), [1, 1, 3, 1, 5, 5, 1, 8]);
  const ids = (command) => box.json(command).games.map(({ id }) => id);
  assert.deepEqual([ids("evening"), ids("evening --game 6")], [[1, 2, 4, 7], [5, 6]]);
  box.refuses("evening --game 8", "wrong_kind");

  for (const game of [4, 2]) box.play(`dump --game ${game} -o ${game}.jsonl`, `load ${game}.jsonl --db other.db`);
  assert.deepEqual(ids("evening --db other.db"), [2, 4]);
});

scenario("a voided game's prizes do not count, and its sales only if a rematch kept the cards", (box) => {
  openTheDoor(box);
  box.ok("sell 1-3");
  drawEach(box, [1, 20]);
  box.ok("void");
  const counts = (expected) => {
    assert.deepEqual(takings(box), expected);
    assert.equal(sum(column(box, "SELECT paid_cents FROM sales WHERE game_id IN (SELECT id FROM games WHERE evening = 1)")), sum(expected));
  };
  counts([0]);
  assert.deepEqual([box.json("evening").prizes_cents, box.json("evening").games[0].voided, box.sql("SELECT * FROM prizes")], [0, true, []]);
  box.play("rematch --unsold", "end", "rematch --game 1 --price 1", "end");
  counts([0, 0, 300]);
  assert.match(box.ok("evening"), /Takings: 6\.00\.\nThese takings do not count/);
  box.ok("rematch --game 1");
  counts([600, 0, 300, 0]);
  box.ok("void");
  counts([0, 0, 300, 0]);
  box.ok("rematch --new-evening");
  counts([600, 0, 300, 0]);
});

scenario("a running game is abandoned once the one prepared after it is played", (box) => {
  box.play("new tombola Anna", "draw", "rematch --ahead", "draw --game 2");
  assert.deepEqual(box.json("verify --all").notes.map(({ game, kind }) => [game, kind]), [[1, "abandoned"]]);
});

scenario("the minutes have the cards, the cash, the numbers, the winners, the notes and the seals", (box) => {
  openTheDoor(box, "--ties share --prize ambo=ham");
  box.play("sell 1 --to <b>Anna</b> --by <i>Maria", "sell 2-3", "sell 6 --paid 0", "draw 1", "end", "rematch", "draw 20", "draw 9", "undo", "draw 1");
  box.ok("evening -o minutes.html");
  const minutes = box.read("minutes.html");
  for (const part of [
    "@page { size: A4",
    "Cards issued (6): 1–6",
    "Sold (4): 1–3, 6",
    "Unsold (2): 4, 5",
    "paid for in an earlier game (3): 1–3",
    "gifts (1): 6",
    '<td>&lt;i&gt;Maria</td><td class="number">1</td><td class="number">2.00</td><td class="blank">',
    '<td>ham (shared among 2)</td><td class="blank">',
    "game 1 was abandoned",
    "call 2, number 9, was undone",
    ...[1, 2].map((game) => box.json(`seal --game ${game}`).seal),
  ]) {
    assert.ok(minutes.includes(part), part);
  }
  const times = column(box, "SELECT substr(recorded_at, 12, 8) FROM draws WHERE game_id = 2 ORDER BY call");
  assert.ok(minutes.includes(`<ol>\n<li><strong>20</strong> ${times[0]}</li>\n<li><strong>1</strong> ${times[1]}</li>\n</ol>`));
  assert.doesNotMatch(minutes, /<[bi]>/);
  assert.equal(minutes.split("was abandoned").length, 2);
  assert.match(box.ok("evening --format markdown --lang it"), /^# Verbale della serata[^]*\n2\. \*\*1\*\* \d/);
});
