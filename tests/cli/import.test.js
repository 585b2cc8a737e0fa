import assert from "node:assert/strict";
import { range, scenario } from "../support/sandbox.js";

const headings = "PlayerName,CourseName,Date,Division,Total,Hole1,Hole2,Hole3,Hole4\n";
const pond = "Par,Mill Pond,2027-03-07 10:00,,7,2,3,2,0\nInes,Mill Pond,2027-03-07 10:00,Open,7,2,3,2,0\nOtto,Mill Pond,2027-03-07 10:00,Open,10,3,3,4,0\n";
const quarry = "Par,Quarry,2027-03-14 10:00,,12,3,3,3,3\nInes,Quarry,2027-03-14 10:00,Open,11,4,4,1,2\nOtto,Quarry,2027-03-14 10:00,Open,10,2,3,3,2\n";
const warningsOf = ({ stderr }) => stderr.split("\n").filter(Boolean).map((line) => JSON.parse(line));

scenario("a history becomes a club match a game, with its date, course, par and classes", (box) => {
  box.write("history.csv", headings + pond + quarry);
  const result = box.run("import history.csv --season 2027 --json");
  assert.deepEqual(JSON.parse(result.stdout), { added: [1, 2], skipped: 0 });
  assert.deepEqual(warningsOf(result), [
    { warning: "history.csv: line 2: trimmed hole 4 as padding: there is neither a par nor a score", file: "history.csv", line: 2 },
  ]);
  assert.deepEqual(box.sql("SELECT date, course, par, season, status FROM games"), [
    ["2027-03-07", "Mill Pond", "[2,3,2]", "2027", "finished"],
    ["2027-03-14", "Quarry", "[3,3,3,3]", "2027", "finished"],
  ]);
  assert.deepEqual(box.sql("SELECT game_id, player, total, class FROM results WHERE place = 1"), [[1, "Ines", 7, "Open"], [2, "Otto", 10, "Open"]]);
  box.ok("verify --all");
  box.refuses("new minigolf --scores history.csv", "bad_file", /holds 2 games.*gamelog import/);
  box.refuses("import history.csv --key k", "bad_usage");
});

scenario("a longer export adds only what is new, even after corrections, and a voided match comes in again", (box) => {
  box.write("march.csv", headings + pond);
  box.write("all.csv", headings + quarry + pond);
  box.ok("import march.csv");
  for (const correction of ["score Ines 1 5", "rename Otto Ottone", "edit --course Lake"]) box.ok(correction);
  assert.deepEqual(box.json("import all.csv march.csv"), { added: [2], skipped: 2 });
  assert.match(box.ok("import all.csv"), /^Added 0 matches\. Skipped 2 that are there already\.\n$/);
  box.ok("void --game 1");
  assert.deepEqual(box.json("import all.csv"), { added: [3], skipped: 1 });

  box.ok("dump --all -o all.jsonl");
  box.ok("load all.jsonl --db other.db");
  assert.deepEqual(box.json("import all.csv --db other.db"), { added: [], skipped: 2 });
  assert.match(box.run("new minigolf --scores march.csv").stderr, /game 3 was read from the same scores/);
});

scenario("two imports at once add each match once", async (box) => {
  box.write("all.csv", headings + pond + quarry);
  const statuses = await Promise.all(range(1, 4).map(() => box.start("import all.csv").done));
  assert.deepEqual([statuses, box.json("list").length], [[0, 0, 0, 0], 2]);
});

scenario("an import is all or nothing, lists every fault, and its advice works at once", (box) => {
  box.write("a.csv", "Game,Name,Total,1,2\n1,Ines,10,2,8\n2,Ines,5,2,2\n2,Otto,,two,2\n3,Ines,4,2,2\n4,Otto,14,3,11\n");
  box.write("b.csv", "Name,Total\nInes,31\n");
  const { status, stderr } = box.run("import a.csv b.csv");
  assert.equal(status, 2);
  assert.deepEqual(stderr.match(/^gamelog: \S+ line \d/gm).map((line) => line.slice(9)), ["b.csv: line 1", ...[2, 4, 3, 6].map((line) => `a.csv: line ${line}`)]);
  assert.deepEqual(stderr.match(/--cap to \d+/g), ["--cap to 11", "--cap to 11"]);
  box.refuses("import a.csv b.csv", "bad_file", /'two' is not a score[^]*nothing was imported; --skip-faulty takes the sound match/);

  const result = box.run("import a.csv b.csv --cap 11 --skip-faulty --json");
  assert.deepEqual(JSON.parse(result.stdout), { added: [1, 2, 3], skipped: 2 });
  assert.equal(warningsOf(result).length, 3);
});

scenario("a dry run says what would be added, and creates nothing", (box) => {
  box.write("history.csv", headings + pond + quarry);
  assert.match(box.ok("import history.csv --dry-run"), /1 +2027-03-07 +Mill Pond +3 +2 +Ines \(7\)[^]*This would add 2 matches/);
  assert.equal(box.exists("games.db"), false);
  box.ok("new minigolf A --rules club");
  const before = box.bytes();
  assert.deepEqual(box.json("import history.csv --dry-run"), { added: [2, 3], skipped: 0 });
  assert.ok(before.equals(box.bytes()));
  assert.match(box.run("import history.csv").stderr, /commands now go to game 3; to go on with game 1/);
});

scenario("a match that is left without a winner is pointed out", (box) => {
  box.write("card.csv", "Name,1,2\nInes,2,3\nPia,3,0\n");
  assert.match(box.run("import card.csv").stderr, /line 3: Pia has an incomplete card, so the match is not finished/);
});

scenario("a cap is advised that the pick-ups' totals agree with", (box) => {
  box.write("card.csv", "Name,Total,1,2\nInes,12,2,x\nOtto,11,3,8\n");
  box.refuses("new minigolf --scores card.csv", "bad_file", /^[^\n]*raise --cap to 10$/);
  box.ok("new minigolf --scores card.csv --cap 10");
});

scenario("an option comes before the file, and says so", (box) => {
  box.write("card.csv", headings + quarry);
  assert.match(box.run("new minigolf --scores card.csv --course Park").stderr, /passed over the course: --course takes its place/);
  assert.deepEqual(box.sql("SELECT date, course FROM games"), [["2027-03-14", "Park"]]);
  box.refuses("new minigolf A --encoding cp850", "bad_usage", /--encoding/);
  box.refuses("new minigolf --scores card.csv --sheet One", "bad_file", /no workbook/);
});

scenario("gamelog's own card files read back without a word", (box) => {
  for (const file of ["cards.csv", "cards.json", "cards.txt"]) {
    box.ok(`cards --count 14 --first 5 -o ${file}`);
    assert.equal(box.run(`new tombola --stock ${file}`).stderr, "", file);
  }
});
