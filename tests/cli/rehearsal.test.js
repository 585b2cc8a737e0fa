import assert from "node:assert/strict";
import { grid, scenario, writeStock } from "../support/sandbox.js";

scenario("a rehearsal plays the stock until a sale and then the cards in play, and stores nothing", (box) => {
  box.ok(`new bingo --stock ${writeStock(box, [grid, grid, grid])} --jackpot 5 --within 90`);
  const before = box.bytes();
  const all = box.json("rehearse --seed 1");
  assert.deepEqual([all.games, all.cards, all.jackpot_chance, all.prizes.map(({ prize, tie_chance }) => [prize, tie_chance])], [2000, 3, 1, [["line", 1], ["bingo", 1]]]);
  assert.ok(before.equals(box.bytes()));
  box.play("sell 1-2", "disqualify 2", "draw --count 30");
  const { cards, prizes } = box.json("rehearse --seed 1");
  assert.deepEqual([cards, prizes[1].tie_chance, prizes[1].late_call], [1, 0, 90]);
});

scenario("a rehearsal tells nothing of the game's own order", (box) => {
  const stock = writeStock(box, [grid]);
  const [same, other] = ["same", "other"].map((seed) => (box.ok(`new bingo --stock ${stock} --seed ${seed}`), box.json("rehearse --seed same").prizes));
  assert.deepEqual(same, other);
  assert.ok(new Set(Array.from({ length: 8 }, () => box.ok("rehearse --games 1"))).size > 1);
});

scenario("a rehearsal needs cards, and a number of games within the limit", (box) => {
  box.ok("new bingo --claims late");
  box.refuses("rehearse", "no_such_card", /knows no card/);
  box.refuses("rehearse --games 0", "bad_value");
  box.refuses("rehearse --games 100001", "over_limit");
});
