import assert from "node:assert/strict";
import { drawEach, scenario } from "../support/sandbox.js";

function playAndSeal(box) {
  box.ok("new tombola Anna Bruno --bag --no-board --claims late");
  drawEach(box, [5, 6]);
  return box.ok("seal").trim();
}

function faultKinds(box, command) {
  const { status, stdout } = box.run(`${command} --json`);
  const { faults } = JSON.parse(stdout);
  assert.equal(status, faults.length > 0 ? 1 : 0);
  return faults.map((fault) => fault.kind);
}

scenario("a seal is found among the games, outlasts later moves, and survives dump and load", (box) => {
  const seal = playAndSeal(box);
  assert.match(seal, /^4-[0-9a-f]{32}$/);
  for (const command of ["undo", "draw 7", "new minigolf A"]) box.ok(command);
  assert.deepEqual(box.json("seal --game 1 --at 4"), { game: 1, move: 4, seal });
  assert.deepEqual(box.json(`verify --seal ${seal}`).seal, { game: 1, move: 4, moves_after: 2 });
  assert.match(box.ok(["verify", "--seal", ` ${seal.toUpperCase()} `]), /2 moves followed[^]*of game 1/);
  assert.equal(box.json(`verify --seal ${seal}`, { env: { GAMELOG_GAME: "2" } }).seal.game, 1);
  assert.deepEqual(faultKinds(box, `verify --seal ${seal} --game 2`), ["seal_mismatch"]);

  box.ok("new bingo --db other.db");
  box.ok("load - --db other.db", { input: box.ok("dump --game 1") });
  assert.equal(box.json(`verify --seal ${seal} --db other.db`).seal.game, 2);
});

scenario("a seal shows the forgeries that the rules cannot", (box) => {
  const seal = playAndSeal(box);
  const honest = box.bytes();
  const forgeries = [
    "UPDATE events SET data = json_set(data, '$.number', 90) WHERE move = 3",
    "UPDATE events SET recorded_at = '2020-01-01T00:00:00.000Z' WHERE seq = 1",
    "DELETE FROM events WHERE move = 4",
  ];
  for (const statement of forgeries) {
    box.write("games.db", honest);
    box.tamper(statement);
    assert.deepEqual(faultKinds(box, "verify"), [], statement);
    assert.deepEqual(faultKinds(box, `verify --seal ${seal}`), ["seal_mismatch"], statement);
  }
  box.write("games.db", honest);
  assert.deepEqual(faultKinds(box, `verify --seal ${seal.replace("4-", "5-")}`), ["seal_mismatch"]);
});

scenario("a mistyped seal or move is refused", (box) => {
  const seal = playAndSeal(box);
  for (const code of ["", "4", seal.slice(0, -1), `${seal}0`, seal.replace("4-", "0-"), `9999999999${seal}`]) {
    box.refuses(["verify", "--seal", code], "bad_value", /32 hex digits/);
  }
  box.refuses("seal --at 5", "no_such_move");
});

scenario("every export for people carries the seal", (box) => {
  const seal = playAndSeal(box);
  for (const format of ["text", "markdown", "html"]) assert.ok(box.ok(`export --format ${format}`).includes(seal), format);
});
