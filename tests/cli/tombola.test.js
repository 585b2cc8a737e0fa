import assert from "node:assert/strict";
import { drawEach, grid, numbersOf, otherGrid, range, scenario, writeStock } from "../support/sandbox.js";

const winsOf = (box) => box.json("show").wins.map((win) => `${win.prize} ${win.card} ${win.call}`);

scenario("a tombola is played to its end, and sqlite3 shows the same wins", (box) => {
  const created = box.json("new tombola -g 3 -n 3 2 4");
  assert.equal(created.events.filter((event) => event.type === "card_assigned").length, 15);
  assert.equal(box.json("draw --all").events.at(-1).type, "game_finished");

  const game = JSON.parse(box.ok("export"));
  assert.deepEqual(game, box.json("show"));
  assert.equal(game.status, "finished");
  assert.deepEqual(game.players, ["Player 1", "Player 2", "Player 3", "Cartellone"]);
  assert.deepEqual([...new Set(game.wins.map((win) => win.prize))], ["ambo", "terna", "quaterna", "cinquina", "tombola"]);
  assert.deepEqual(box.sql("SELECT prize, player, card, call, number, amount_cents, goods FROM wins"), game.table.slice(1));
  assert.deepEqual(box.sql("SELECT count(*) FROM cards GROUP BY player ORDER BY player").flat(), [6, 3, 2, 4]);
  box.refuses("draw", "game_over", /rematch/);
});

scenario("players get consecutive strips, the same that `cards` deals from the seed", (box) => {
  box.ok("new bingo -n 2 Anna Bruno --style uk --seed s");
  box.ok("join Carla -n 4");
  const { cards, prizes } = box.json("show");
  assert.deepEqual(cards.map((card) => card.grid), box.json("cards --style uk --seed s --count 8").map((card) => card.grid));
  assert.deepEqual(cards.map((card) => card.player[0]).join(""), "AABBCCCC");
  assert.deepEqual(prizes.map((prize) => prize.prize), ["line", "two_lines", "full_house"]);
});

scenario("the first draw opens the draw for good, and undo cannot re-roll", (box) => {
  box.ok("new tombola Anna");
  const { events } = box.json("draw --salt luna");
  assert.deepEqual(events.map((event) => [event.move, event.type]), [[2, "draw_opened"], [3, "number_drawn"]]);
  assert.deepEqual(box.json("undo").events, [{ move: 4, type: "move_undone", data: { move: 3 } }]);
  box.refuses("undo", "nothing_to_undo");
  box.refuses("draw --salt sole", "draw_open");
  box.refuses("join Bruno", "draw_open", /--late/);
  assert.deepEqual(box.json("draw").events[0].data, events[1].data);
});

scenario("the cartellone enters with the first card, is listed last, and may be given away or left out", (box) => {
  box.ok("new tombola");
  assert.deepEqual(box.json("show").players, []);
  box.ok("join Anna");
  box.ok("join Bruno");
  assert.deepEqual(box.json("show").players, ["Anna", "Bruno", "Cartellone"]);
  box.refuses("join cartellone", "name_taken");
  drawEach(box, [36, 37]);
  assert.ok(winsOf(box).includes("ambo C4 2"));

  box.ok("new tombola Nonna Anna --board nonna");
  assert.equal(box.json("show").cards.filter((card) => card.player === "Nonna").length, 7);
  box.refuses("rename Nonna Cartellone", "name_taken");
  box.ok("new tombola Anna --no-board");
  assert.equal(box.json("show").cards.length, 1);
});

scenario("without cards it is a plain caller, which the 90th number finishes", (box) => {
  box.ok("new tombola");
  box.ok("draw --all");
  const game = box.json("show");
  assert.deepEqual([game.status, game.winners, game.drawn.sort((a, b) => a - b)], ["finished", [], range(1, 90)]);
});

scenario("ties share a prize to the cent, in card order", (box) => {
  box.ok(`new tombola --ties share --stock ${writeStock(box, [grid, grid, grid])} --prize ambo=10 --prize terno=ham`);
  for (const sale of ["3 --to Zoe", "1", "2 --to Anna"]) box.ok(`sell ${sale}`);
  drawEach(box, [1, 20, 40]);
  const game = box.json("show");
  assert.deepEqual(game.wins.slice(0, 3).map((win) => [win.card, win.player, win.amount_cents]), [["1", null, 334], ["2", "Anna", 333], ["3", "Zoe", 333]]);
  assert.deepEqual(game.winners, ["Zoe", "Anna"]);
  assert.deepEqual(game.payouts[0], { player: null, card: "1", amount_cents: 334, goods: ["ham"] });
});

scenario("a prize given twice goes to other cards, or is passed over", (box) => {
  const prizes = ["ambo", "ambo", "ambo", "decina", "tombola", "tombolino"].map((name) => `--prize ${name}`).join(" ");
  box.ok(`new tombola --no-board --stock ${writeStock(box, [grid, otherGrid])} ${prizes}`);
  box.ok("sell 1 --to Anna");
  box.ok("sell 2 --to Bruno");
  drawEach(box, [...numbersOf(grid), ...numbersOf(otherGrid)]);
  assert.deepEqual(winsOf(box), ["ambo 1 2", "ambo 2 17", "decina 1 17", "tombola 1 17", "tombolino 2 30"]);
  assert.deepEqual(box.json("show").winners, ["Anna"]);
});

scenario("a last prize that is passed over leaves the game to the one before, and --pot 0 removes a pot", (box) => {
  box.ok("new bingo Anna --pot 10");
  box.ok("end");
  box.ok("rematch --prize ambo --prize ambo --pot 0");
  box.ok("draw --all");
  assert.deepEqual([box.json("show").winners, box.json("show").pot_cents], [["Anna"], null]);
});

scenario("a pot is split by shares, and prizes change until the first award", (box) => {
  const amounts = () => box.json("show").prizes.map((prize) => prize.amount_cents);
  box.ok("new tombola Anna --board Nonna --pot 100,01");
  assert.deepEqual(amounts(), [500, 1000, 2000, 2500, 4001]);
  box.refuses("prizes --prize ambo --prize tombola", "bad_value", /shares/);
  box.refuses("prizes --prize ambo=20% --prize tombola=70%", "bad_value", /90%/);
  box.refuses("prizes --prize ambo=1.0000", "bad_value", /not an amount/);
  box.ok("prizes --prize ambo=25% --prize cinquina=2,50 --prize tombola=75%");
  assert.deepEqual(amounts(), [2500, 250, 7501]);
  box.ok("prizes --pot 8");
  assert.deepEqual(amounts(), [200, 250, 600]);
  drawEach(box, [1, 2]);
  box.refuses("prizes --pot 9", "prize_awarded");
});

scenario("only sold cards play, none is sold twice, and a late one competes from the next number", (box) => {
  box.ok(`new tombola Anna -n 1 --seed a --no-board --bag --stock ${writeStock(box, [grid, otherGrid])}`);
  assert.deepEqual(box.json("show").cards.map((card) => card.card), ["3"]);
  box.ok("sell 01-2");
  box.refuses("sell 2 --to Bruno", "already_sold");
  box.refuses("sell 4", "no_such_card");
  box.refuses("unsell 3", "no_such_card");
  box.ok("unsell 1");
  box.refuses("draw", "number_needed");
  drawEach(box, [1, 20]);
  box.refuses("check 1", "no_such_card", /not sold/);
  box.refuses("sell 1", "draw_open");
  box.refuses("unsell 2", "draw_open");
  box.ok("sell 1 --late");
  assert.deepEqual(winsOf(box), []);
  box.ok("draw 89");
  assert.deepEqual(winsOf(box), ["ambo 1 3"]);
});

scenario("claims are checked, late or strictly, for known and shop-bought cards", (box) => {
  box.ok(`new tombola --no-board --claims strict --stock ${writeStock(box, [grid, otherGrid])}`);
  box.ok("sell 1-2");
  drawEach(box, [1, 20, 89]);
  box.refuses("claim 1", "too_late", /call 2, but this is call 3/);
  assert.match(box.ok("check 1"), /Card 1 has ambo: row 1 had 2 numbers at call 2; this is call 3\.\nToo late/);
  box.ok("draw 40");
  box.refuses("claim 1 2", "false_claim", /card 1 is good; card 2 lacks 2 of 5, 24, 44, 54, 84 in row 1/);
  assert.equal(box.json("check 1").can_claim, true);
  box.ok("claim 1");
  box.refuses("claim --numbers 1 20", "false_claim", /3 numbers/);
  box.refuses("claim --numbers 1 20 33", "false_claim", /33 has not/);
  box.refuses("claim --numbers 1 20 89", "too_late");
  box.ok("claim --numbers 1 89 40 --to Ugo");
  assert.deepEqual(box.sql("SELECT prize, player, card FROM wins"), [["ambo", null, "1"], ["terna", "Ugo", null]]);

  box.ok("new bingo --claims late --prize ambo --prize ambo");
  drawEach(box, [1, 2]);
  box.ok("claim --numbers 1 2 --to Ugo");
  box.refuses("claim --numbers 2 1 --to ugo", "false_claim", /already/);

  box.ok("new tombola Anna --claims late --prize ambo");
  box.ok("draw --all");
  assert.equal(box.json("show").status, "playing");
  box.refuses("draw", "already_drawn");
  box.ok("claim c1");
  assert.deepEqual(box.json("show").winners, ["Cartellone"]);
  box.ok("verify --all");
});

scenario("a rematch keeps players, cards and prizes, with a fresh secret", (box) => {
  box.ok(`new tombola Anna -n 2 --seed s --pot 10 --stock ${writeStock(box, [grid, otherGrid])}`);
  box.ok("sell 2 --to Bruno");
  box.ok("rename anna Ada");
  const first = box.json("show");
  box.ok("end");
  assert.equal(box.json("rematch --pot 20").game, 2);
  const second = box.json("show");
  assert.deepEqual([second.cards, second.players, second.pot_cents], [first.cards, first.players, 2000]);
  assert.notEqual(second.fairness.commitment, first.fairness.commitment);
  assert.equal(second.fairness.seeded, false);
  box.ok("end");
  box.ok("rematch --unsold --prize tombola=ham");
  box.ok("sell 2");
  box.ok("join Carla -n 1");
  assert.deepEqual(box.json("show").cards.slice(0, 4).map((card) => `${card.card} ${card.player}`), ["2 null", "3 Ada", "4 Ada", "5 Carla"]);
  box.ok("verify --all");
});

scenario("the secret shows only while the game is over", (box) => {
  box.ok("new tombola Anna");
  const { move } = box.json("draw --all");
  const { secret } = box.json("show").fairness;
  assert.match(secret, /^[0-9a-f]{64}$/);
  box.ok("undo");
  for (const command of ["show", "show --json", `show --at ${move}`, "log", "log --json", "replay", "export --format html"]) {
    assert.ok(!box.ok(command).includes(secret), command);
  }
  assert.ok(!JSON.stringify(box.sql("SELECT * FROM events")).includes(secret));
  assert.ok(box.ok("dump").includes(secret));
});

scenario("taking the pot away takes its shares too, and is no fault", (box) => {
  box.ok("new tombola Anna --pot 10");
  box.ok("prizes --pot 0");
  assert.deepEqual(box.json("show").prizes.filter((prize) => prize.share_basis_points), []);
  box.ok("draw --all");
  assert.deepEqual(box.json("verify").faults, []);
});

scenario("a holder of the board who takes the cartellone's name keeps their cards in a rematch", (box) => {
  for (const command of ["new tombola --board Nonna", "join Nonna", "rename Nonna Cartellone", "end", "rematch", "end", "rematch", "verify --all"]) box.ok(command);
  assert.deepEqual(box.json("show").cards, box.json("show --game 1").cards);
});
