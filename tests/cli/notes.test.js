import assert from "node:assert/strict";
import { drawEach, grid, otherGrid, range, scenario, writeStock } from "../support/sandbox.js";

/** As "game.move kind". They are never faults. */
const notesOf = (box, flags = "--all") => box.json(`verify ${flags}`).notes.map((note) => `${note.game}.${note.move} ${note.kind}`);
const notesOfKind = (box, kind, flags) => notesOf(box, flags).filter((note) => note.endsWith(kind));

scenario("an evening without incident has no notes", (box) => {
  box.play("new tombola Anna Bruno", "rename Anna Carla", "prizes --pot 10", "end", "rematch", "draw --all", "rematch", "draw --all");
  box.play("new minigolf A B --rules club --holes 1", "score A 1 2", "rename A C", "score B 1 3", "score B 1 4 --correct", "void", "undo");
  box.play("new minigolf A B", "hit", "end", "rematch");
  assert.deepEqual(notesOf(box), []);
  assert.doesNotMatch(box.ok("export --game 3 --format html"), /Worth knowing/);
});

scenario("undone draws, typed numbers, late cards and play after a reveal are noted", (box) => {
  box.play("new tombola Anna --no-board --claims late", "draw 5", "draw", "undo", "join Bruno --late", "end", "undo", "draw");
  assert.deepEqual(notesOf(box), ["1.3 typed_number", "1.5 undone_draw", "1.6 late_card", "1.8 undone_finish", "1.9 play_after_reveal"]);
});

scenario("swapped names and a cut pot are noted, also in every export for people", (box) => {
  box.play("new tombola Anna Bruno --pot 100 --seed s", "draw", "rename Anna <b>", "rename Bruno Anna", "prizes --pot 10", "prizes --pot 10");
  assert.deepEqual(notesOf(box), ["1.1 seeded", "1.4 renamed", "1.5 renamed", "1.6 prizes_changed"]);
  for (const format of ["text", "markdown", "html"]) {
    const report = box.ok(`export --format ${format}`);
    assert.match(report, /Worth knowing[^]*move 5: Bruno was renamed to Anna[^]*from 100.00 to 10.00/);
    assert.equal(report.includes("<b>"), format === "text");
  }
});

scenario("an undone award and an unknown card are noted, and a bag's balls are one line of text", (box) => {
  box.play(`new tombola --bag --claims late --stock ${writeStock(box, [grid])}`, "sell 1 --to Anna");
  drawEach(box, [1, 20, ...range(3, 9)]);
  box.play("claim 1", "undo", "claim --numbers 3 4 --to Bruno");
  assert.deepEqual(notesOf(box).slice(9), ["1.14 undone_award", "1.15 unknown_card"]);
  assert.equal(notesOfKind(box, "typed_number").length, 9);
  for (const command of ["verify", "export --format text"]) {
    assert.deepEqual(box.ok(command).match(/^.*typed.*$/gm), ["  game 1: 9 balls from a real bag were typed by hand"]);
    assert.match(box.ok(command), /ambo to Anna, with card 1 was undone/);
  }
});

scenario("a winner who changes after the finish is noted, by whatever way", (box) => {
  box.play("new minigolf A B --rules club --holes 1", "score A 1 2", "score B 1 3", "score B 1 1 --correct", "undo", "score A 1 - --correct", "rename A C", "score C 1 5");
  box.play("new minigolf A B --holes 1", "hit", "hit --in", "hit --in", "undo", "end");
  assert.deepEqual(notesOf(box), ["1.4 winner_changed", "1.5 winner_changed", "1.7 renamed", "1.8 winner_changed", "2.6 winner_changed"]);
  assert.match(box.ok("verify --game 1"), /move 4: .* from A to B/);
});

scenario("a game that was given up for a rematch is noted on both, however many rematches hide it", (box) => {
  box.play("new tombola Anna", "draw", "end", "rematch", "draw", "end", "rematch", "end", "rematch", "draw --all", "rematch", "draw");
  assert.deepEqual(notesOf(box), ["1.4 abandoned", "2.4 abandoned"]);
  assert.deepEqual(notesOf(box, "--game 1"), ["1.4 abandoned"]);
  assert.deepEqual(notesOf(box, "--game 4"), ["1.4 abandoned", "2.4 abandoned"]);
  assert.deepEqual(notesOf(box, "--game 5"), []);
  for (const command of ["show --game 2", "export --game 2 --format markdown"]) assert.match(box.ok(command), /[Gg]ame 1 was abandoned/);
  assert.doesNotMatch(box.ok("show --game 5"), /abandoned/);

  box.ok("void --game 4");
  assert.deepEqual(notesOfKind(box, "voided", "--game 5"), [`4.${box.json("show --game 4").move} voided`]);
});

scenario("times that cannot be, and missing triggers, are noted", (box) => {
  box.play("new minigolf A", "hit", "hit", "hit");
  const honest = box.bytes();
  for (const time of ["2026-02-30T10:00:00.000Z", "2020-01-01T25:00:00.000Z", "9999-01-01T00:00:00.000Z", "2001-01-01T00:00:00.000Z"]) {
    box.write("games.db", honest);
    box.tamper(`UPDATE events SET recorded_at = '${time}' WHERE move >= 3`);
    assert.deepEqual(notesOf(box), ["null.null triggers_missing", "1.3 odd_time"], time);
  }
  box.write("games.db", honest);
  box.sql("DROP TRIGGER events_refuse_delete; CREATE TRIGGER events_refuse_delete BEFORE DELETE ON events BEGIN SELECT 1; END");
  assert.match(box.ok("export --format text"), /missing or changed \(events_refuse_delete\)/);
});

scenario("a rematch's cards are held against every move of the game before", (box) => {
  box.play(`new tombola Anna Bruno -n 1 --stock ${writeStock(box, [grid, otherGrid])}`, "sell 1 --to Carla", "rematch --ahead", "rematch --ahead --unsold --game 2");
  box.play("sell 2 --game 1", "rename Anna Dora --game 1");
  assert.deepEqual(notesOf(box), []);
  const honest = box.bytes();
  const edits = [`json_set(data, '$.grid', json('${JSON.stringify(grid)}'))`, "json_set(data, '$.player', 2)"];
  for (const edit of edits) {
    box.write("games.db", honest);
    box.tamper(`UPDATE events SET data = ${edit} WHERE game_id = 3 AND type = 'card_assigned' AND data ->> 'card' = '3'`);
    assert.deepEqual(notesOfKind(box, "cards_differ"), ["3.1 cards_differ"], edit);
  }
  box.ok("load - --db other.db", { input: box.ok("dump --game 3") });
  assert.deepEqual(notesOf(box, "--db other.db"), []);
});
