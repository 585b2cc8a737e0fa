// Disqualifying a card, and correcting a ball, without an undo of all that came since.
import assert from "node:assert/strict";
import { drawEach, grid, numbersOf, otherGrid, scenario, writeStock } from "../support/sandbox.js";

const winsOf = (box) => box.json("show").wins.map(({ prize, card, amount_cents }) => `${prize} ${card} ${amount_cents}`);
const notesOf = (box) => box.json("verify").notes.map(({ kind }) => kind).filter((kind) => kind !== "typed_number");

/** Cards 1, 3 and 4 are equal. */
function start(box, options, sold = "1-2") {
  box.play(`new bingo --bag --stock ${writeStock(box, [grid, otherGrid, grid, grid])} ${options}`, `sell ${sold} --to Ana`);
}

scenario("a disqualified card wins nothing more, keeps what it won and paid, and plays in the next game", (box) => {
  start(box, "--price 2 --prize ambo=1 --prize terna=2");
  drawEach(box, [1, 20, 90]);
  box.play("disqualify 1", "draw 40");
  assert.deepEqual([winsOf(box), box.json("show").takings_cents], [["ambo 1 100"], 400]);
  box.refuses("disqualify 1", "no_change");
  box.refuses("disqualify 3", "no_such_card");
  assert.deepEqual(box.sql("SELECT card, disqualified, json(grid) FROM cards"), [["1", 1, JSON.stringify(grid)], ["2", 0, JSON.stringify(otherGrid)]]);
  assert.match(box.ok("evening"), /Card 1 \(Ana\) is disqualified at call 3\./);
  assert.deepEqual(notesOf(box), ["disqualified"]);
  box.ok("rematch --ahead");
  assert.deepEqual(box.json("show --game 2").disqualified, []);
  box.play("undo --game 1", "undo", "draw 40");
  assert.deepEqual(winsOf(box), ["ambo 1 100", "terna 1 200"]);
});

scenario("a prize that the card has just won goes to the others that tied, also after the finish", (box) => {
  start(box, "--prize ambo=3", "1-4");
  drawEach(box, [1, 20]);
  box.refuses("disqualify 2", "game_over");
  assert.match(box.ok("disqualify 3"), /decided again: ambo.\n {2}ambo! Ana, card 1 \(1.50\)\n {2}ambo! Ana, card 4 \(1.50\)\nThe game is finished/);
  box.play("disqualify 1", "disqualify 4");
  assert.deepEqual([winsOf(box), box.sql("SELECT status FROM games"), box.sql("SELECT * FROM wins")], [[], [["playing"]], []]);
  assert.ok(notesOf(box).includes("undone_finish"));
  drawEach(box, [5, 24]);
  assert.deepEqual(box.sql("SELECT card, amount_cents, winning_cards FROM wins JOIN prizes USING (step, amount_cents)"), [["2", 300, 1]]);
});

scenario("when the winner of a lot has gone home, the loser moves up from the second prize", (box) => {
  for (const claims of ["none", "late"]) {
    start(box, `--claims ${claims} --ties lot --prize bingo=9 --prize tombolino=1 --jackpot 5 --within 20`, "1-3");
    drawEach(box, numbersOf(grid));
    if (claims === "late") box.ok("claim 1 3");
    const winner = box.json("show").wins[0].card;
    const loser = winner === "1" ? "3" : "1";
    if (claims === "late") box.ok(`claim ${loser}`);
    box.ok(`disqualify ${winner}`);
    assert.deepEqual([winsOf(box), box.json("show").open_prize], [[`bingo ${loser} 1400`], "tombolino"]);
    assert.equal(box.json("evening").prizes_cents, 1400);
    box.ok("verify");
  }
});

scenario("with claims, lots by hand are drawn afresh, and other prizes of that ball stand", (box) => {
  start(box, "--claims late --prize-order any --prize ambo=ham --prize terna=2 --prize bingo", "1-4");
  drawEach(box, [1, 20, 40]);
  box.play("claim 1 3 4 --prize ambo --winner 1", "claim 3 --prize terna", "disqualify 1");
  assert.deepEqual([winsOf(box), box.json("show").open_prizes], [["terna 3 200"], ["ambo", "bingo"]]);
  box.refuses("claim 1", "false_claim", /card 1 is disqualified/);
  box.play("claim 3 4 --winner 4", "disqualify 4", "verify");
  assert.deepEqual(winsOf(box), ["terna 3 200", "ambo 3 null"]);
});

scenario("a mistyped ball is corrected in its place, and the number that it blocked can come out", (box) => {
  start(box, "--prize ambo --prize bingo");
  drawEach(box, [16, 1, 20, 33]);
  box.refuses("draw 16", "already_drawn", /if call 1 was mistyped, correct it with --instead-of/);
  box.play("draw 61 --instead-of 16", "draw 16", "draw 62 --instead-of 61");
  assert.deepEqual(box.json("show").drawn, [62, 1, 20, 33, 16]);
  assert.deepEqual(box.sql("SELECT number FROM draws ORDER BY call").flat(), [62, 1, 20, 33, 16]);
  assert.deepEqual(notesOf(box), ["corrected_number", "corrected_number"]);
  assert.match(box.ok("evening --format html"), /Call 1 was 61, and not 16 as first typed\./);
  box.ok("undo");
  assert.deepEqual(box.sql("SELECT number FROM draws WHERE call = 1"), [[61]]);
});

scenario("a correction is refused where an award would have gone otherwise, or there is nothing to correct", (box) => {
  start(box, "--prize ambo --prize terna --prize bingo");
  drawEach(box, [5, 16, 1, 20, 33]);
  for (const [balls, prize] of [["24 --instead-of 16", "ambo"], ["61 --instead-of 20", "ambo"], ["40 --instead-of 33", "terna"]])
    box.refuses(`draw ${balls}`, "prize_awarded", new RegExp(`${prize} would have gone otherwise`));
  box.refuses("draw 61 --instead-of 17", "bad_value", /17 is not out/);
  box.refuses("draw 33 --instead-of 16", "already_drawn");
  box.refuses("draw --instead-of 16", "bad_usage");
  box.play("new bingo A", "draw");
  const [drawn] = box.json("show").drawn;
  box.refuses(`draw ${(drawn % 90) + 1} --instead-of ${drawn}`, "bad_value", /drawn by the program/);
});

scenario("with claims, a correction lets a good card claim, unless the prize has gone to another", (box) => {
  start(box, "--claims late --prize ambo --prize terna --prize bingo");
  drawEach(box, [1, 16, 33]);
  box.refuses("claim 1", "false_claim");
  box.play("draw 20 --instead-of 16", "claim 1", "draw 5", "draw 24", "draw 44", "claim 2");
  box.refuses("draw 40 --instead-of 33", "prize_awarded", /terna would have gone otherwise/);
  box.refuses("draw 61 --instead-of 1", "prize_awarded", /ambo would have gone otherwise/);
  box.play("draw 61 --instead-of 33", "verify");
  assert.deepEqual([box.json("show").wins[0].number, box.sql("SELECT number FROM wins WHERE call = 3")], [61, [[61]]]);
});
