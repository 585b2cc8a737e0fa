import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { scenario } from "../support/sandbox.js";

const other = { env: { GAMELOG_DB: "other.db" } };

/** Edits the lines of a one-game dump, and seals them with a true trailer. */
function forge(dump, edit) {
  const lines = dump.trim().split("\n").slice(0, -1).map((line) => JSON.parse(line));
  edit(lines);
  const body = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
  const sha256 = createHash("sha256").update(body).digest("hex");
  return `${body}${JSON.stringify({ events: lines.filter((line) => line.seq).length, sha256, more: false })}\n`;
}

scenario("a running game goes on elsewhere, with its order, times, undos and keys", (box) => {
  box.ok("new minigolf A");
  box.ok("new tombola Anna --name Natale");
  const drawn = box.json("draw --count 3 --salt luna --key k");
  box.ok("undo");
  box.ok("dump -o game.jsonl");
  assert.deepEqual(box.json("load game.jsonl", other).map((game) => [game.game, game.outcome]), [[2, "added"]]);
  assert.equal(box.ok("dump", other), box.read("game.jsonl"));
  assert.deepEqual(box.json("draw --count 3 --salt luna --key k", other), drawn);
  assert.deepEqual(box.json("draw --all", other), box.json("draw --all"));
});

scenario("load skips, extends or renumbers a game, and refuses a diverged one or a taken name", (box) => {
  const outcomeOf = (input) => box.json("load -", { input }).map((game) => `${game.game} ${game.outcome}`);
  box.ok("new bingo --name mine");
  box.ok("new minigolf A --name theirs", other);
  const early = box.ok("dump", other);
  box.ok("hit", other);
  assert.deepEqual(outcomeOf(early), ["2 added"]);
  assert.deepEqual(outcomeOf(box.ok("dump", other)), ["2 extended"]);
  assert.deepEqual(outcomeOf(early), ["2 skipped"]);

  box.ok("new minigolf B", other);
  box.ok("hit --game 2");
  box.ok("hit --in --game 1", other);
  box.refuses("load -", "diverged", /from move 3/, { input: box.ok("dump --all", other) });
  box.ok("new bingo --name MINE", other);
  box.refuses("load -", "name_taken", /MINE/, { input: box.ok("dump", other) });
});

scenario("a dump loads however it was saved", (box) => {
  box.ok("new minigolf Zoë");
  const dump = box.ok("dump");
  const saved = [`\ufeff${dump}`, dump.replaceAll("\n", "\r\n"), dump.trim(), dump.replaceAll("\n", "\n\n"), dump + dump];
  for (const input of saved) {
    box.ok("load -", { ...other, input });
    assert.equal(box.ok("dump --all", other), dump);
    fs.rmSync(box.file("other.db"));
  }
  const input = Buffer.from(`\ufeff${dump}`, "utf16le");
  box.refuses("load -", "bad_file", /line 1 is not text in UTF-8.*--encoding utf-16/, { ...other, input });
  box.ok("load - --encoding utf-16", { ...other, input });
  assert.equal(box.ok("dump --all", other), dump);
});

scenario("a cut, damaged or malformed dump is refused with its line, and loads nothing", (box) => {
  box.ok("new minigolf A B", other);
  box.ok("hit", other);
  const one = box.ok("dump", other);
  box.ok("new bingo Anna", other);
  const all = box.ok("dump --all", other);
  const lines = all.trim().split("\n");
  const refused = (input, pattern, code = "bad_file") => box.refuses("load -", code, pattern, { input });

  for (let kept = 0; kept < lines.length; kept++) refused(lines.slice(0, kept).join("\n"), new RegExp(`line ${kept || 1}\\b`));
  refused(all.slice(0, -20), new RegExp(`line ${lines.length}: malformed`));
  refused(all.replace('"holed":false', '"holed":true'), /line 6: the hash/);
  refused(lines.filter((_, index) => index !== 2).join("\n"), /line 3: event 3 follows event 1/);
  refused("Name,Cards\n", /line 1: this is not a gamelog dump/);
  refused(forge(one, (game) => (game[0].version = 4)), /line 1/, "newer_format");
  refused(forge(one, (game) => (game[4].type = "teleported")), /line 5.*'teleported'/);
  refused(forge(one, (game) => (game[4].version = 2)), /line 5.*version 2/);
  refused(forge(one, (game) => (game[4].data.player = 3)), /line 5.*player 3/);
  refused(forge(one, (game) => (game[4].data.hole = 1.5)), /line 5/);
  refused(forge(one, (game) => (game[2].data.name = "\x1b[2J")), /line 2/);

  box.ok("load -", { input: forge(one, (game) => (game[4].data.player = 2)) });
  assert.equal(box.run("verify").status, 1);
});

scenario("verify finds each forgery, names its move, and repairs nothing", (box) => {
  box.ok("new tombola Anna Bruno --seed s --pot 10");
  box.ok("draw --all");
  box.ok("new minigolf A B --holes 1");
  for (const command of ["hit", "hit --in", "hit --in"]) box.ok(command);
  assert.deepEqual(box.json("verify --all").faults, []);
  const honest = box.bytes();
  const firstOf = (type) => box.sql(`SELECT id, game_id, move, seq FROM events WHERE type = '${type}' LIMIT 1`)[0];
  const changing = (type, path, value) => [type, `UPDATE events SET data = json_set(data, '$.${path}', ${value}) WHERE id = @id`];
  const renumber = "UPDATE events SET seq = -seq WHERE game_id = 1 AND id > @id; UPDATE events SET seq = -seq - 1 WHERE seq < 0";
  const forgeries = [
    changing("prize_won", "card", "'2x'"),
    changing("prize_won", "amount_cents", 999),
    changing("number_drawn", "number", "json_extract(data, '$.number') % 90 + 1"),
    changing("card_assigned", "grid[0][0]", 77),
    changing("game_created", "commitment", "'00'"),
    changing("prizes_set", "prizes[0].amount_cents", 1),
    changing("draw_opened", "cards_digest", "'00'"),
    changing("game_finished", "results[0].place", 2),
    changing("hole_scored", "points", 5),
    changing("stroke_played", "stroke", 2),
    ["prize_won", `DELETE FROM events WHERE id = @id; ${renumber}`],
    ["prize_won", `UPDATE events SET data = '{"amount_cents":9,' || substr(data, 2) WHERE id = @id`],
    ["prize_won", "UPDATE events SET recorded_at = 'yesterday' WHERE id = @id"],
    changing("game_created", "name", "'another'"),
    ["number_drawn", "DELETE FROM events WHERE id = @id"],
    ["number_drawn", "UPDATE events SET data = '{' WHERE id = @id"],
    ["game_created", `UPDATE game_secrets SET secret = '${"0".repeat(64)}'`],
  ];
  for (const [type, statements] of forgeries) {
    box.write("games.db", honest);
    const [id, game, move] = firstOf(type);
    box.tamper(statements.replaceAll("@id", id));
    const forged = box.bytes();
    const { status, stdout } = box.run("verify --all --json");
    assert.equal(status, 1, statements);
    const [fault] = JSON.parse(stdout).faults;
    assert.deepEqual([fault.game, fault.move], [game, move], statements);
    assert.ok(forged.equals(box.bytes()));
    box.ok(`verify --game ${3 - game}`);
  }
});

scenario("verify runs SQLite's own check", (box) => {
  box.ok("new minigolf A");
  const wrongIndex = "UPDATE sqlite_master SET sql = replace(sql, 'game_ended', 'game_created') WHERE name = 'events_closing'";
  box.shell(`sqlite3 games.db ".dbconfig defensive off" "PRAGMA writable_schema = ON" "${wrongIndex}"`);
  const { status, stdout } = box.run("verify");
  assert.equal(status, 1);
  assert.match(stdout, /the file: .*events_closing/);
});

scenario("a backup during play is whole, also of a file that keeps a write-ahead log", async (box) => {
  for (const mode of ["delete", "wal"]) {
    box.ok("new tombola");
    box.sql(`PRAGMA journal_mode = ${mode}`);
    const drawing = box.start(["-c", "for i in $(seq 40); do gamelog draw; done"], "bash");
    for (let copy = 0; copy < 5; copy++) {
      box.ok("backup copy.db");
      box.ok("verify --all --db copy.db");
    }
    assert.equal(await drawing.done, 0);
    box.ok("backup copy.db");
    assert.equal(box.ok("dump --all --db copy.db"), box.ok("dump --all"));
    assert.deepEqual([box.sql("PRAGMA journal_mode"), box.sql("PRAGMA journal_mode", "copy.db")], [[[mode]], [["delete"]]]);
  }
});

scenario("a dump that another tool has respelled loads as gamelog would have written it", (box) => {
  box.ok("new minigolf A B --holes 1");
  box.ok("hit");
  const lines = box.ok("dump").trim().split("\n");
  const respellings = [['"hole":1', '"hole": 1'], ['"hole":1', '"hole":7,"hole":1'], ['"name":"A"', '"name":"\\u0041"']];
  for (const [index, [plain, respelled]] of respellings.entries()) {
    const body = `${lines.slice(0, -1).join("\n")}\n`.replace(plain, respelled);
    assert.ok(body.includes(respelled));
    const trailer = { ...JSON.parse(lines.at(-1)), sha256: createHash("sha256").update(body).digest("hex") };
    box.ok(`load - --db ${index}.db`, { input: body + JSON.stringify(trailer) });
    assert.equal(box.ok(`dump --db ${index}.db`), box.ok("dump"));
  }
});
