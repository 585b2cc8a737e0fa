// A season with random slips, against a ledger of what was played. Each slip is refused or harmless.
import assert from "node:assert/strict";
import { fullSize, range, scenario, seededRandom, sum } from "../support/sandbox.js";

const members = ["Anna", "Bruno", "Carla", "Dario"];
const pars = { Park: 2, Quarry: 4 };
const holes = 2;

class Season {
  /** Each with its id, date, course and a card a player: a list of rounds. */
  matches = [];
  /** Files that have been read, some of them out of date. */
  files = [];
  slips = new Set();

  constructor(box, seed) {
    this.box = box;
    this.below = seededRandom(seed * 7919);
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  round() {
    return range(1, holes).map(() => 1 + this.below(6));
  }

  /** It may be refused, and must then leave the database alone. */
  slip(kind, command) {
    this.slips.add(kind);
    const before = this.box.bytes();
    const { status, stderr } = this.box.run(command);
    assert.ok(status === 0 || ([1, 2].includes(status) && before.equals(this.box.bytes())), `${command}: ${stderr}`);
  }

  /** What the organiser means to do, and now and then does twice. */
  does(command) {
    const reply = this.box.json(command);
    if (this.below(4) === 0) this.slip("repeated", command);
    return reply;
  }

  fileOf({ date, course, cards, disqualified }) {
    const rows = Object.entries(cards).flatMap(([name, rounds]) => rounds.map((round, at) => [name, at + 1, round, name === disqualified ? "DQ" : ""]));
    const lines = [["Par", 1, range(1, holes).map(() => pars[course]), ""], ...rows].map((row) => `${date},${course},${row}\n`);
    return this.box.write(`${this.files.length}.csv`, `Date,Course,Name,Round,${range(1, holes)},Status\n${lines.join("")}`);
  }

  reading(file) {
    this.files.push(file);
    return `${this.pick(["import", "new minigolf --scores"])} ${file}`;
  }

  plan(rounds) {
    const absent = this.pick(members);
    const cards = members.filter((name) => name !== absent).map((name) => [name, range(1, rounds).map(() => this.round())]);
    return { date: `2027-03-${10 + this.matches.length}`, course: this.pick(Object.keys(pars)), cards: Object.fromEntries(cards) };
  }

  /** What a forgotten season has left out joins it at the second try. */
  read(match, options = "") {
    const file = this.fileOf(match);
    if (this.below(2) === 0) this.slip("no season", this.reading(file) + options);
    this.does(`${this.reading(file)} --season 2027${options}`);
    match.id = this.box.json("list").findLast(({ date, voided }) => date === match.date && !voided).id;
  }

  /** Nothing here starts a match that is being played, so today's scores must go on landing in today's. */
  inBetween() {
    const old = this.pick(this.matches);
    const [name, rounds] = this.pick(Object.entries(old.cards));
    const other = (rounds[0][0] % 6) + 1;
    const importing = (file) => (this.files.push(file), `import ${file}`);
    const choices = {
      "no --correct": () => this.slip("no --correct", `score ${name} 1 ${other} --game ${old.id}`),
      "file again": () => this.slip("file again", `import ${this.pick(this.files)}${this.pick(["", " --season 2027"])}`),
      "as it stands": () => this.slip("as it stands", this.reading(this.fileOf(old))),
      correction: () => this.does(`score ${name} 1 ${(rounds[0][0] = other)} --correct --game ${old.id}`),
      disqualification: () => old.disqualified || this.does(`withdraw ${(old.disqualified = name)} --disqualified --game ${old.id}`),
      "corrected file": () => {
        // No card has had this score before, so the file is neither as first read nor as the match stands.
        if (rounds[0][1] === 7) return;
        rounds[0][1] = 7;
        const command = importing(this.fileOf(old));
        this.box.refuses(command, "bad_file", new RegExp(`game ${old.id},`));
        [old.id] = this.does(`${command} --existing replace`).added;
      },
    };
    const kind = this.pick(Object.keys(choices));
    this.slips.add(kind);
    choices[kind]();
  }

  playByHand() {
    const match = this.plan(2);
    const { date, course, cards } = match;
    const names = Object.keys(cards);
    match.id = this.box.json(`new minigolf ${names.join(" ")} --rules club --holes ${holes} --rounds 2 --date ${date} --course ${course} --par ${pars[course]}`).game;
    for (const round of [1, 2]) {
      for (const name of names) {
        const command = `score ${name} 1 ${cards[name][round - 1].join(" ")}`;
        if (this.below(2) === 0) this.inBetween();
        if (round === 2 && this.below(2) === 0) this.slip("no round", command);
        this.does(`${command} --round ${round}`);
      }
    }
    this.read(match);
    this.matches.push(match);
  }

  playElsewhere() {
    const match = this.plan(1);
    this.read(match);
    this.matches.push(match);
  }

  check() {
    const counted = members.map((player) => {
      const own = this.matches.filter(({ cards, disqualified }) => cards[player] && disqualified !== player);
      const rounds = own.flatMap(({ cards, course }) => cards[player].map((round) => sum(round) - holes * pars[course]));
      return { player, rounds: rounds.length, to_par: sum(rounds) / rounds.length };
    }).filter(({ rounds }) => rounds > 0);
    const expected = counted.map((own) => ({ ...own, place: 1 + counted.filter(({ to_par }) => to_par < own.to_par).length }));
    const standings = this.box.json("standings --season 2027").map(({ player, rounds, to_par, average, place }) => ({ player, rounds, to_par: to_par ?? average - holes * pars[this.matches[0].course], place }));
    const lines = (rows) => rows.map(({ player, rounds, to_par, place }) => `${player} ${rounds} ${(to_par + 100).toFixed(6)} ${place}`).sort();
    assert.deepEqual(lines(standings), lines(expected));
    assert.deepEqual(this.box.sql("SELECT id FROM games WHERE NOT voided ORDER BY date").flat(), this.matches.map(({ id }) => id));
    const scores = this.matches.flatMap(({ id, cards }) => Object.entries(cards).map(([name, rounds]) => `${id} ${name} ${rounds}`));
    const stored = this.box.sql("SELECT game_id, player, group_concat(points) FROM (SELECT * FROM scores ORDER BY round, hole) GROUP BY 1, 2");
    assert.deepEqual(stored.map((row) => row.join(" ")).sort(), scores.sort());
  }
}

const slips = new Set();
const seeds = range(1, fullSize ? 40 : 3);
for (const seed of seeds) {
  scenario(`a season with slips ends as it was played (seed ${seed})`, (box) => {
    const season = new Season(box, seed);
    for (const week of range(0, 4)) {
      if (week % 2 === 0) season.playElsewhere();
      else season.playByHand();
      season.inBetween();
      season.check();
    }
    box.ok("verify --all");
    for (const kind of season.slips) slips.add(kind);
    if (seed === seeds.at(-1)) assert.equal(slips.size, 9, `only these came up: ${[...slips]}`);
  });
}
