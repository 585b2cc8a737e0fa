import assert from "node:assert/strict";
import { scenario } from "../support/sandbox.js";

const playClubMatch = (box, strokes) => {
  box.ok("new minigolf Anna --rules club --holes 1 --season 2027");
  box.ok(`score Anna 1 ${strokes}`);
};

scenario("a voided match leaves the standings, and an undo brings it back", (box) => {
  const rounds = () => box.json("standings --season 2027").map((row) => [row.rounds, row.average]);
  playClubMatch(box, 2);
  playClubMatch(box, 6);
  const { events } = box.json(["void", "--reason", "entered twice"]);
  assert.deepEqual(events, [{ move: 3, type: "game_voided", data: { reason: "entered twice" } }]);
  assert.deepEqual(rounds(), [[1, 2]]);
  assert.deepEqual(box.json("list").map((game) => [game.status, game.voided]), [["finished", false], ["finished", true]]);
  assert.deepEqual([box.json("show").voided, box.json("show --at 2").voided], [true, false]);
  for (const command of ["show", "log", "export --format html"]) assert.match(box.ok(command), /Reason: entered twice/);
  assert.doesNotMatch(box.ok("show"), /Winner/);
  box.ok("undo");
  assert.deepEqual(rounds(), [[2, 4]]);
  for (const game of [1, 2]) box.ok(`void --game ${game}`);
  box.refuses("standings --season 2027", "no_such_season", /every match .* is voided/);
  box.ok("verify --all");
});

scenario("a voided game allows only undo and rematch, and keeps its secret", (box) => {
  const games = {
    "new tombola Anna --claims late": ["draw", "join B", "sell 1", "unsell 1", "prizes --pot 1", "claim 1"],
    "new minigolf Anna": ["hit"],
    "new minigolf Anna --rules club": ["score Anna 1 1", "join B", "withdraw Anna"],
  };
  for (const [creation, moves] of Object.entries(games)) {
    box.ok(creation);
    box.ok("void");
    for (const move of [...moves, "rename Anna A", "end", "void"]) box.refuses(move, "game_over", /voided/);
    assert.deepEqual([box.json("show").status, box.json("show").fairness?.secret ?? null], ["playing", null]);
    box.ok("rematch");
    assert.equal(box.json("show").voided, false);
  }
  box.ok("verify --all");
});

scenario("resume passes over a voided game, and a card in one can claim nothing", (box) => {
  box.ok("new minigolf Anna");
  box.ok("new tombola Bruno --claims late");
  box.ok("draw --all");
  assert.equal(box.json("check 1").can_claim, true);
  box.ok("void");
  assert.equal(box.json("check 1").can_claim, false);
  assert.match(box.ok("resume", { input: "q\n" }), /resume --game 1/);
  assert.match(box.ok("resume --game 2", { input: "\n" }), /voided[^]*gamelog undo/);
});

scenario("only three views show a voided game", (box) => {
  for (const command of ["new tombola Anna --price 1 --jackpot 5 --within 50", "draw --all", "new minigolf A --holes 1", "hit --in", "new minigolf A --rules club", "score A --total 40"]) box.ok(command);
  const views = box.sql("SELECT name FROM sqlite_master WHERE type = 'view' ORDER BY name").flat();
  const filled = () => views.filter((view) => box.sql(`SELECT 1 FROM ${view}`).length > 0);
  assert.deepEqual(filled(), views);
  for (const game of [1, 2, 3]) box.ok(`void --game ${game}`);
  assert.deepEqual(filled(), ["games", "live_events", "named_events"]);
  box.ok("undo");
  assert.deepEqual(box.sql("SELECT id, voided FROM games"), [[1, 1], [2, 1], [3, 0]]);
});

scenario("a dump carries which games are voided", (box) => {
  for (const command of ["new bingo", "new bingo", "void", "undo", "new bingo", "void"]) box.ok(command);
  box.ok("load - --db other.db", { input: box.ok("dump --all") });
  assert.deepEqual(box.json("list --db other.db"), box.json("list"));
});

scenario("a move that was slipped in after a void is a fault", (box) => {
  for (const command of ["new minigolf Anna", "void"]) box.ok(command);
  box.sql(`INSERT INTO events (game_id, seq, move, type, version, data, recorded_at)
           SELECT 1, seq + 1, 3, 'player_renamed', 1, '{"player":1,"name":"B","former_name":"Anna"}', recorded_at FROM events WHERE move = 2`);
  assert.match(box.run("verify").stdout, /move 3: the rules refuse.*voided/);
});
