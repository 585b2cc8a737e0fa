import assert from "node:assert/strict";
import { scenario } from "../support/sandbox.js";

const play = (box, ...commands) => commands.forEach((command) => box.ok(command));
const board = (box, ...members) => box.json("show").leaderboard.map((entry) => members.map((member) => `${entry[member]}`).join(" "));

/** A match of one hole, from such as "A 2". */
function finish(box, options, ...scores) {
  box.ok(`new minigolf ${scores.map((score) => score[0]).join(" ")} --rules club --holes 1${options}`);
  for (const score of scores) box.ok(`score ${score.replace(" ", " 1 ")}`);
}

scenario("a match has a date, a course and a par, which edit corrects and a rematch keeps but for the date", (box) => {
  box.ok("new minigolf --par 2 3 Anna --rules club --holes 2 --date 2027-03-07 --course Park --season 2027");
  const facts = () => {
    const { id, date, course, par, season } = box.json("show");
    assert.deepEqual(box.sql(`SELECT date, course, par, season FROM games WHERE id = ${id}`), [[date, course, par && JSON.stringify(par), season]]);
    return [date, course, par, season];
  };
  assert.deepEqual(facts(), ["2027-03-07", "Park", [2, 3], "2027"]);
  for (const report of ["show", "export --format markdown", "export --format html"]) assert.match(box.ok(report), /2027-03-07[^]*course: Park · par: 5/);
  box.ok("edit --date 2027-03-08 --par 2 --season 2028");
  assert.deepEqual(facts(), ["2027-03-08", "Park", [2, 2], "2028"]);
  box.refuses("standings --season 2027", "no_such_season", /2028/);

  for (const move of ["end", "rematch"]) box.ok(move);
  const [created] = box.json("log");
  assert.deepEqual([created.data.date, ...facts()], [null, created.recorded_at.slice(0, 10), "Park", [2, 2], "2028"]);
  box.ok(["edit", "--course", "", "--season", "", "--par", "0"]);
  assert.deepEqual(facts().slice(1), [null, null, null]);
  box.ok("undo");
  assert.equal(facts()[1], "Park");
  box.ok("verify --all");
});

scenario("details that cannot be right are refused with their cause", (box) => {
  box.refuses("new minigolf Anna --par 2", "bad_usage", /club/);
  box.ok("new minigolf Anna --rules club --holes 3 --course Park");
  for (const date of ["2027-02-29", "7/3/2027", "2027-3-7"]) box.refuses(`edit --date ${date}`, "bad_value", /not a date/);
  box.refuses("edit --par 2 3", "bad_value", /2 numbers for 3 holes/);
  box.refuses("edit --par 36", "bad_value", /par of a hole/);
  box.refuses("edit --course Park", "no_change");
  box.refuses("edit", "bad_usage");
  box.refuses("player Anna", "bad_usage");
  box.refuses("player Anna --handicap 2.5", "bad_value", /whole strokes/);
  box.refuses("player Anna --handicap 1000", "over_limit");
  box.refuses("player Nobody --team A", "no_such_player");
  for (const score of ["212112", "2".repeat(30)]) box.refuses(`score Anna 1 ${score}`, "bad_value", new RegExp(`${score} strokes`));
  box.write("card.csv", "Name,1,2\nAnna,21211,2\n");
  box.refuses("new minigolf --scores card.csv", "bad_file", /21211 strokes .*; correct it$/);
  box.ok("new tombola");
  box.refuses("join Anna --team A", "wrong_kind");
});

scenario("with a par the places follow it, before those without a score and the withdrawn", (box) => {
  play(box, "new minigolf A B C D E --rules club --holes 3 --par 2 4 3", "score A 1 3 4 3", "score B 1 2", "score C 1 1", "withdraw C", "score E 2 5");
  const expected = ["1 B 0", "2 A 1", "2 E 1", "4 D 0", "5 C -1"];
  assert.deepEqual(board(box, "place", "player", "to_par"), expected);
  assert.match(box.ok("show"), /2 {2}A +10 +\+1 /);
  box.ok("end");
  assert.deepEqual(box.sql("SELECT place || ' ' || player || ' ' || to_par FROM results").flat(), ["1 A 1", "2 B 0", "3 E 1", "4 D 0", "5 C -1"]);
  box.ok("edit --par 0");
  assert.deepEqual(board(box, "player", "to_par"), ["A null", "B null", "E null", "D null", "C null"]);
  box.ok("verify");
});

scenario("classes, handicaps and teams come from a roster, join and player, and each has its table", (box) => {
  box.write("members.csv", "Name;Division;Club;Handicap\nAnna;Juniors;Reds;2,0\nBruno;juniors;REDS;-1\nCarla;1;Blues;-\n");
  play(box, "new minigolf --roster members.csv --rules club --holes 1 --rounds 2 --team-best 2", "join Dario --team Blues --handicap 1", "player Dario --handicap -2 --class 1");
  play(box, "score Anna 1 5", "score Bruno 1 3", "score Bruno 1 3 --round 2", "score Carla 1 1", "score Carla 1 1 --round 2");
  const columns = ["player", "class", "class_place", "team", "handicap", "net", "net_place"];
  assert.deepEqual(board(box, ...columns), ["Carla 1 1 Blues null 2 1", "Bruno Juniors 1 Reds -1 8 2", "Anna Juniors 2 Reds 2 3 null", "Dario 1 2 Blues -2 0 null"]);
  play(box, "score Anna 1 1 --round 2", "withdraw Dario");
  const game = box.json("show");
  assert.deepEqual(game.teams, [{ team: "Reds", total: 12, place: 1, cards: 2 }, { team: "Blues", total: 2, place: 2, cards: 1 }]);
  assert.deepEqual([game.winners, board(box, "net_place")], [["Carla"], ["1", "1", "3", "null"]]);
  assert.deepEqual(box.sql(`SELECT ${columns} FROM results`), game.leaderboard.map((entry) => columns.map((column) => entry[column])));
  assert.deepEqual([...box.ok("export --format markdown").matchAll(/^## (.*)/gm)].map(([, heading]) => heading), ["Leaderboard", "Class 1", "Class Juniors", "With handicaps", "Teams", "Round 1", "Round 2"]);

  play(box, ["player", "Anna", "--team", "L'Aquila  B"], ["player", "Bruno", "--team", "L’Aquila B"]);
  assert.equal(box.json("show").teams.length, 2);
  play(box, "undo", "undo", "rematch", ["player", "Anna", "--team", "", "--handicap", ""]);
  assert.deepEqual(box.sql("SELECT class, team, handicap FROM players WHERE game_id = 2 AND number < 3"), [["Juniors", null, null], ["Juniors", "Reds", -1]]);
  box.ok("verify --all");
  box.write("golf.csv", "Name,Team,HCP\nAnna,Reds,2\nBruno,Reds,12.4\n");
  box.refuses("new minigolf --roster golf.csv --rules club", "bad_file", /golf\.csv: line 3: '12\.4' is not a handicap/);
  box.ok(`new minigolf --rules club --roster ${box.write("plain.txt", "Ines\nOtto\n")}`);
  box.ok("new tombola --roster golf.csv");
});

scenario("a play-off settles a shared place and the winners, and no total", (box) => {
  finish(box, " --season 2027", "A 2", "B 2", "C 2", "D 3", "E 3");
  const standings = box.json("standings --season 2027");
  assert.match(box.ok("playoff C"), /Play-off: C, ahead of A, B\.[^]*Winner: C/);
  assert.deepEqual(board(box, "place", "player", "total"), ["1 C 2", "2 A 2", "2 B 2", "4 D 3", "4 E 3"]);
  box.refuses("playoff C", "no_change");
  play(box, "playoff B", "playoff E D");
  assert.deepEqual(box.sql("SELECT player, place, winner FROM results").join(" "), "C,1,1 B,2,0 A,3,0 E,4,0 D,5,0");
  box.refuses("playoff B", "no_change");
  box.ok("playoff A B");
  assert.deepEqual(board(box, "player"), ["C", "A", "B", "E", "D"], "correcting second place leaves the first alone");
  assert.match(box.ok("playoff A C"), /is replaced/);
  assert.deepEqual(board(box, "player"), ["A", "C", "B", "E", "D"]);
  assert.deepEqual(box.json("standings --season 2027"), standings);
  box.ok("verify");
});

scenario("a play-off needs a finished match, and players who share a place", (box) => {
  finish(box, "", "A 2", "B 2", "C 3");
  box.ok("player A --class J");
  box.refuses("playoff A C", "no_tie", /A \(2\), C \(3\) do not share a place overall/);
  box.refuses("playoff C", "no_tie", /shares no place/);
  box.refuses("playoff A --class J", "no_tie", /in the class 'J'/);
  box.refuses("playoff A B --class J", "no_tie", /B is not in the class/);
  box.refuses("playoff A a", "bad_value", /twice/);
  box.ok("join D");
  box.refuses("playoff A", "no_tie", /not finished/);
  box.ok("end");
  box.refuses("playoff A", "game_over");
});

scenario("a class's play-off leaves the overall table alone, and an overall one replaces it", (box) => {
  finish(box, "", "A 2", "B 2", "C 2");
  play(box, "player A --class J", "player B --class J", "playoff B --class j");
  assert.deepEqual([board(box, "player", "place", "class_place"), box.json("show").winners], [["A 1 2", "B 1 1", "C 1 null"], ["A", "B", "C"]]);
  assert.match(box.ok("playoff C A"), /play-off among A, B is replaced/);
  assert.deepEqual(board(box, "player", "place", "class_place"), ["C 1 null", "A 2 1", "B 3 2"]);
  box.refuses("playoff B --class J", "no_tie");
});

scenario("a move that changes who is tied drops the play-off and says so, and any other keeps it", (box) => {
  finish(box, "", "A 2", "B 2", "C 3");
  box.ok("playoff B");
  for (const move of ["score C 1 - --correct", "score C 1 1", "rename A Anna", "score B 1 2"]) assert.doesNotMatch(box.ok(move), /dropped/);
  assert.deepEqual(board(box, "place", "player"), ["1 C", "2 B", "3 Anna"]);
  for (const move of ["score C 1 2 --correct", "score Anna 1 4 --correct", "withdraw Anna"]) {
    assert.match(box.ok(move), /The play-off among Anna, B is dropped/);
    assert.deepEqual(box.json("show").playoffs, []);
    box.ok("undo");
  }
  assert.deepEqual(box.json("show").playoffs, [{ class: null, tied: ["Anna", "B"], order: ["B"] }]);
  box.ok("verify");
});

scenario("scorecards are a start list and a page for each group, with the leaders last by the standings", (box) => {
  const names = ["Anna", "Bruno", "Carla", "Dario", "Elena", "Fabio", "Gina", "Ugo"];
  box.ok(`new minigolf ${names.join(" ")} --rules club --holes 2 --rounds 2 --par 2 3 --course Parco --date 2027-03-07`);
  box.ok("withdraw Ugo");
  const pages = (options) => {
    box.ok(`scorecards -o cards.pdf${options}`);
    return box.shell("pdftotext -layout cards.pdf -").split("\f").slice(0, -1);
  };
  const groups = (options) => pages(options).map((page) => [...new Set(page.match(new RegExp(names.join("|"), "g")))].map((name) => name[0]).join(""));
  assert.deepEqual(groups(""), ["ABCDEFG", "ABC", "DE", "FG"]);
  assert.match(pages("")[1], /Group 1\n2027-03-07 · course: Parco · par: 5[^]*Round 1 +1 +2 +Total\s+Par +2 +3 +5[^]*Round 2/);
  for (const [at, name] of names.slice(0, 7).entries()) box.ok(`score ${name} 1 1 ${at + 1}`);
  assert.deepEqual(groups(" --order standings --group-size 4"), ["GFEDCBA", "GFE", "DCBA"]);
  assert.doesNotMatch(pages("")[1], /Round 1/);
  box.refuses("scorecards --group-size 0", "bad_value");
  box.ok("new minigolf Anna");
  box.refuses("scorecards --game 2", "wrong_kind");
  box.ok("new minigolf --rules club");
  box.refuses("scorecards", "no_such_player");
});

scenario("under hits, a player who is not in yet is placed by the least that they can still score", (box) => {
  const places = () => box.json("show").results.map(({ player, place }) => `${place} ${player}`);
  play(box, "new minigolf A B C --holes 2", "hit --in");
  assert.deepEqual(places(), ["1 A", "2 B", "2 C"]);
  play(box, "hit", "hit", "hit");
  assert.deepEqual(places(), ["1 A", "2 C", "3 B"]);
  play(box, "end", "verify");
  assert.deepEqual(box.sql("SELECT place || ' ' || player FROM results").flat(), ["1 A", "2 C", "3 B"]);
});

scenario("a hits match from before that rule keeps its places, and verifies", (box) => {
  play(box, "new minigolf A B --holes 2", "hit --in");
  box.tamper("UPDATE events SET data = json_set(data, '$.rules_version', 1) WHERE seq = 1");
  play(box, "end", "verify");
  assert.deepEqual(box.sql("SELECT player FROM results").flat(), ["B", "A"]);
});

scenario("the plot is drawn against par, or else against the field's average", (box) => {
  const heights = () => [...box.ok("export --format html").matchAll(/points="([^"]*)"/g)].map(([, points]) => points.split(" ").map((point) => Number(point.split(",")[1])));
  play(box, "new minigolf A B --rules club --holes 2", "score A 1 2 2", "score B 1 4 4");
  const [[zero, ...second], [, ...first]] = heights();
  assert.deepEqual(first.map((height) => height - zero), second.map((height) => zero - height));
  assert.ok(first[1] > first[0] && first[0] > zero);
  box.ok("edit --par 2");
  assert.equal(new Set(heights()[1]).size, 1);
});

scenario("the loop takes a unique surname, and points whole scores to club rules", (box) => {
  box.ok(["new", "minigolf", "Anna De Luca", "Bruno Rossi", "Carla Rossi", "--rules", "club"]);
  const text = box.ok("resume", { input: "group rossi\ngroup De Luca\n3\n" });
  assert.match(text, /'rossi' could be Bruno Rossi, Carla Rossi[^]*Hole 1 – Anna De Luca :/);
  box.refuses("score Luca 1 2", "no_such_player");
  assert.match(box.ok("new minigolf A --play", { input: "3 4 2 5\n" }), /--rules club/);
  assert.equal(box.json("show").move, 1);
});
