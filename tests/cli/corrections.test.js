// A stored score is replaced only by somebody who means to.
import assert from "node:assert/strict";
import { scenario } from "../support/sandbox.js";
import { startServer } from "../support/server.js";

const card = (box, player = "Anna") => box.sql(`SELECT points FROM scores WHERE player = '${player}' ORDER BY round, hole`).join(" ");

scenario("a score over another is refused whole and shows it, and --correct shows both", (box) => {
  box.ok("new minigolf Anna Bruno --rules club --holes 3 --rounds 2");
  assert.doesNotMatch(box.ok("score Anna 2 2 x --correct"), /Corrected/);
  box.refuses("score Anna 2 3", "already_scored", /in round 1, Anna has 2 on hole 2, so nothing was entered; --round .* --correct/);
  box.refuses("score Anna 2 -", "already_scored", /has 2 on hole 2/);
  box.refuses("score Anna 1 4 5 7", "already_scored", /has 2 on hole 2, Anna has x \(7\) on hole 3/);
  assert.doesNotMatch(box.ok("score Anna 1 4 2 x"), /Corrected/);
  box.ok("score Anna 1 - --round 2");
  assert.match(box.ok("score Anna 1 4 5 - --correct"), /Corrected: Anna, hole 2: 2 → 5; Anna, hole 3: x \(7\) → cleared\./);
  assert.equal(card(box), "4 5");

  box.ok("end");
  box.refuses("score Anna 1 1", "already_scored");
  const [{ data }] = box.json("score Anna 1 1 --correct").events;
  assert.deepEqual([data.former_points, data.points], [4, 1]);
  box.ok("verify");
});

scenario("a group's hole is refused whole too", async (box) => {
  box.ok("new minigolf Anna Bruno --rules club --holes 2");
  box.ok("score Bruno 1 3");
  const server = await startServer(box);
  const body = { command: "score", players: ["Anna", "Bruno"], hole: 1, strokes: [2, 4] };
  const refused = await server.fetch("games/1/moves", { body });
  assert.deepEqual([refused.status, card(box)], [409, ""]);
  assert.match((await refused.json()).error.message, /Bruno has 3 on hole 1, so nothing was entered; 'correct'/);
  await server.json("games/1/moves", { body: { ...body, correct: true } });
  assert.deepEqual([card(box), card(box, "Bruno")], ["2", "4"]);
  await server.stop();
});

scenario("the play loop asks before it replaces a score", (box) => {
  box.ok("new minigolf Anna Bruno --rules club --holes 3");
  const declined = box.ok("resume", { input: "2 3\nhole 1\n2 x\n4 4\n\n" });
  assert.match(declined, /Replace Bruno 3 → x\? y\/n[^]*Nothing was changed/);
  assert.deepEqual([card(box), card(box, "Bruno")], ["2", "3"]);
  assert.match(box.ok("resume", { input: "hole 1\n1 -\ny\n4 4\n" }), /Corrected: Anna, hole 1: 2 → 1/);
  assert.deepEqual([card(box), card(box, "Bruno")], ["1 4", "3 4"]);
});
