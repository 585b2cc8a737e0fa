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

scenario("a longer export adds only what is new, even after corrections, and a voided match stays out", (box) => {
  box.write("march.csv", headings + pond);
  box.write("all.csv", headings + quarry + pond);
  box.ok("import march.csv");
  for (const correction of ["score Ines 1 5 --correct", "rename Otto Ottone", "edit --course Lake"]) box.ok(correction);
  assert.deepEqual(box.json("import all.csv march.csv"), { added: [2], skipped: 2 });
  assert.match(box.ok("import all.csv"), /^Added 0 matches\. Skipped 2 that are there already\.\n$/);
  box.ok("void --game 1");
  const { stdout, stderr } = box.run("import all.csv");
  assert.equal(stdout, "Added 0 matches. Skipped 1 that is there already. Skipped 1 that is voided.\n");
  assert.match(stderr, /line 5: this match is skipped, since it was voided as game 1; --existing add/);
  assert.deepEqual(box.json("import all.csv --existing replace"), { added: [], skipped: 2 });
  assert.deepEqual(box.json("import all.csv --existing add"), { added: [3], skipped: 1 });
  assert.deepEqual(box.json("import all.csv --existing add"), { added: [], skipped: 2 });

  box.ok("dump --all -o all.jsonl");
  box.ok("load all.jsonl --db other.db");
  assert.deepEqual(box.json("import all.csv --db other.db"), { added: [], skipped: 2 });
  assert.match(box.ok("new minigolf --scores march.csv"), /there already as game 3, so nothing was added/);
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
  assert.deepEqual(stderr.match(/^gamelog: \S+ line \d/gm).map((line) => line.slice(9)), [2, 4, 3, 6].map((line) => `a.csv: line ${line}`));
  assert.match(stderr, /b.csv: the file has only totals/);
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

const leaderboard = (box, member, game = 1) => box.json(`show --game ${game}`).leaderboard.map((tally) => `${tally.player} ${tally[member]}`);

scenario("a net column settles whether a handicap is added, and a plus without one is refused", (box) => {
  const read = (text) => `new minigolf --scores ${box.write("card.csv", text)}`;
  const bothReadings = /line 2: the handicap '\+2' could be taken off.*write 2 to take it off, or -2 to add it/;
  box.refuses(read("Name,Handicap,1,2\nAda,+2,2,2\n"), "bad_file", bothReadings);
  box.refuses(read("Name,Handicap,1,2,Net\nAda,+2,2,2,\nBo,3,4,4,5\n"), "bad_file", bothReadings);
  box.refuses(`new minigolf --rules club --roster ${box.write("members.csv", "Name,Handicap\nAda,+2\n")}`, "bad_file", bothReadings);
  box.refuses(read("Name,Handicap,1,2,Net\nAda,2,2,2,3\n"), "bad_file", /net score of Ada is given as '3', but the handicap makes it 2 or 6/);

  box.ok(read("Name,Handicap,1,2,Total,Net\nAda,+2,2,2,4,6\nBo,-3,4,4,8,5\nCy,+1,5,5,10,\n"));
  assert.deepEqual(leaderboard(box, "net"), ["Ada 6", "Bo 5", "Cy 11"]);
  assert.deepEqual(leaderboard(box, "net_place"), ["Ada 2", "Bo 1", "Cy 3"]);
  box.ok(read("Hole,Di,Ed\n1,2,4\n2,2,4\nHandicap,+1,3\nNet,3,5\n"));
  assert.deepEqual(leaderboard(box, "handicap", 2), ["Di 1", "Ed 3"]);
  box.ok(read("Name,Round,Hcp,1,2,Net\nFay,1,1,2,2,5\nFay,2,1,3,3,7\n"));
  assert.deepEqual(leaderboard(box, "net", 3), ["Fay 12"]);
  box.refuses("player Fay --handicap +2", "bad_value", /write 2 to take it off/);
});

scenario("a handicap or a date that cannot be used is a fault wherever it is read", (box) => {
  box.write("card.csv", "Name,Handicap,1,2\nAda,2.5,3,3\nBo,0,2,3\n");
  box.write("members.csv", "Name,Handicap\nAda,2.5\n");
  for (const command of ["import card.csv", "new minigolf --scores card.csv", "new minigolf --rules club --roster members.csv"])
    box.refuses(command, "bad_file", /line 2: '2.5' is not a handicap/);
  box.write("rounds.csv", "Name,Round,Handicap,1,2\nAda,1,2,3,3\nAda,2,1,2,3\n");
  box.refuses("import rounds.csv", "bad_file", /Ada has the handicaps '2' and '1'/);
  box.write("days.csv", "Date,Name,1,2\n2027-03-07,Ada,3,3\n2027-03-14,Bo,2,3\n");
  box.refuses("new minigolf --scores days.csv", "bad_file", /several games, read them with `gamelog import`/);
  for (const text of ["Date,Name,1,2\n3/4/2027,Ada,3,3\n", "Date: 3/4/2027\nName,1,2\nAda,3,3\n"])
    box.refuses(`new minigolf --scores ${box.write("dated.csv", text)}`, "bad_file", /--dates dmy/);
  box.ok("new minigolf --scores dated.csv --date 2027-04-03");
});

scenario("a match has the local day of a time with a zone, and no date where its file has none", (box) => {
  const cells = ["2026-05-09T02:30:00Z", "2026-05-19T08:30:00+09:00", "2026-05-29 02:30 UTC", "2026-06-08T23:30-10:00", "2026-06-19 02:30", "2026-06-29 23:00-23:50"];
  box.write("times.csv", `Date,Name,H1\n${cells.map((cell) => `${cell},Ada,2\n`).join("")}`);
  box.ok(`import times.csv ${box.write("bare.csv", "Name,1,2\nBo,2,3\n")}`, { env: { TZ: "America/Los_Angeles" } });
  assert.deepEqual(box.json("list").map(({ date }) => date), ["2026-05-08", "2026-05-18", "2026-05-28", "2026-06-09", "2026-06-19", "2026-06-29", null]);
  assert.equal(box.json("show --game 7").date, null);
  assert.deepEqual(box.json("import times.csv", { env: { TZ: "Asia/Tokyo" } }), { added: [], skipped: 6 });
});

scenario("holes keep their own numbers where one was closed", (box) => {
  const week = (day, par, card) => `2027-03-${day},Park,Par,${par}\n2027-03-${day},Park,Ada,${card}\n`;
  box.ok(`import ${box.write("weeks.csv", `Date,Course,Name,1,2,3\n${week("07", "2,2,2", "1,2,3")}${week("14", "2,,2", "1,,5")}`)}`);
  const stats = () => box.json("stats").map(({ hole, played, average }) => [hole, played, average]);
  assert.deepEqual(stats(), [[1, 2, 1], [2, 1, 2], [3, 2, 4]]);
  assert.match(box.ok("show --game 2"), /finished[^]*Hole +1 +3 +Total/);
  box.refuses("score Ada 2 4 --game 2", "bad_value", /has the holes 1, 3/);
  assert.match(box.ok("score Ada 1 1 7 --correct --game 2"), /Ada, hole 3: 5 → 7/);
  assert.deepEqual(box.sql("SELECT hole, points FROM scores WHERE game_id = 2"), [[1, 1], [3, 7]]);
  box.ok("export --game 2 -o second.csv");
  box.ok("new minigolf --scores second.csv --db other.db");
  assert.deepEqual(box.json("show --db other.db").hole_numbers, [1, 3]);
  box.ok("verify --all");
});
