import assert from "node:assert/strict";
import { range, scenario, seededRandom } from "../support/sandbox.js";

function tableAfter(box, strokes) {
  for (const stroke of strokes) box.ok(stroke === "o" ? "hit --in" : "hit");
  return box.json("show").table.slice(1).map((row) => row.map((cell) => cell ?? "-").join(" ")).join(" / ");
}

const placesOf = (box) => box.json("show").results.map(({ player, total, place }) => `${place} ${player} ${total}`);

scenario("a match by hits", (box) => {
  box.ok("new minigolf A B C --holes 3");
  assert.equal(tableAfter(box, "..oo........"), "2 10 1 / - - - / - - -");
  assert.deepEqual(box.json("show").next, { player: "B", hole: 2 });
  assert.deepEqual(placesOf(box), ["1 C 1", "2 A 2", "3 B 10"]);
  assert.deepEqual(box.sql("SELECT max(stroke) FROM strokes WHERE player = 'B'"), [[9]]);
  assert.equal(tableAfter(box, ".ooo"), "2 10 1 / 1 2 1 / - - -");
  assert.equal(tableAfter(box, ".o."), "2 10 1 / 1 2 1 / 1 - -");
  assert.equal(tableAfter(box, "o.o"), "2 10 1 / 1 2 1 / 1 3 2");
  assert.deepEqual(box.json("show").winners, ["A", "C"]);
  assert.equal(box.ok("export --format csv"), "A,B,C\n2,10,1\n1,2,1\n1,3,2\n");
  box.refuses("hit", "game_over");
  box.ok("undo");
  assert.deepEqual([box.json("show").status, box.json("show").winners], ["playing", null]);
});

scenario("a match by holes", (box) => {
  box.ok("new minigolf A B C --holes 3 --rules holes");
  assert.equal(tableAfter(box, "o.."), "1 0 0 / - - - / - - -");
  assert.equal(tableAfter(box, ".".repeat(30)), "1 0 0 / 0 0 0 / - - -");
  assert.equal(tableAfter(box, ".".repeat(27) + "o"), "1 0 0 / 0 0 0 / - - 1");
  assert.equal(tableAfter(box, "o."), "1 0 0 / 0 0 0 / 1 0 1");
  assert.deepEqual(box.json("show").winners, ["A"]);
});

scenario("a club's leaderboard is right while cards are incomplete", (box) => {
  box.ok("new minigolf Full Half Good Tied None Gone --rules club --holes 2 --rounds 2");
  for (const entry of ["Full 1 7 x", "Full 1 7 7 --round 2", "Half 1 3 3", "Good 1 2", "Tied 1 1 3", "Gone 1 1"]) box.ok(`score ${entry}`);
  box.ok("withdraw gone");
  assert.deepEqual(placesOf(box), ["1 Full 28", "2 Good 2", "2 Tied 4", "4 Half 6", "5 None 0", "6 Gone 1"]);
  assert.deepEqual(box.json("show").leaderboard[2], {
    player: "Tied", place: 2, total: 4, holes_played: 2, round_totals: [4, null], holes_in_one: 1, complete: false, withdrawn: false, disqualified: false, to_par: null, class: null, class_place: null, team: null, handicap: null, net: 4, net_place: null, cut: false, absent: false, points: null, form: null,
  });
  box.refuses("score Half 1 8", "bad_value", /cap of 7/);
  box.refuses("score Half 1 0", "bad_value");
  box.refuses("score Half 2 1 1", "bad_value", /no hole 3/);
  box.refuses("score Half 1 1 --round 3", "bad_value");
  box.refuses("score Nobody 1 1", "no_such_player", /Full, Half/);
  box.refuses("withdraw Gone", "no_change");
  box.refuses("hit --game 1", "wrong_kind");
});

scenario("corrections recompute the result, also after the finish, and the log keeps both", (box) => {
  const outcome = () => [box.json("show").status, box.sql("SELECT player FROM results WHERE winner").flat()];
  box.ok("new minigolf A B --rules club --holes 1");
  box.ok("score A 1 2");
  box.ok("score B 1 3");
  assert.deepEqual(outcome(), ["finished", ["A"]]);
  box.ok("score A 1 4 --correct");
  assert.deepEqual(outcome(), ["finished", ["B"]]);
  box.ok("score B 1 - --correct");
  assert.deepEqual(outcome(), ["playing", []]);
  box.ok("withdraw B");
  assert.deepEqual(outcome(), ["finished", ["A"]]);
  box.ok("join C");
  box.ok("end");
  box.refuses("score C 1 1", "game_over");
  box.refuses("score A 1 -", "game_over");
  box.ok("score A 1 5 --correct");
  assert.deepEqual(outcome(), ["ended", []]);
  assert.deepEqual(box.sql("SELECT player, points FROM scores"), [["A", 5]]);
  assert.equal(box.json("log").filter((event) => event.type === "hole_scored").length, 5);
  box.ok("verify");
});

scenario("a scorecard file is move 1, and is checked against its totals and the cap", (box) => {
  box.write("card.csv", "Name;Total;1;2\nAnna;9;2;x\nBruno;3;1;2\n");
  assert.equal(box.json("new minigolf --scores card.csv").move, 1);
  assert.deepEqual(placesOf(box), ["1 Bruno 3", "2 Anna 9"]);
  box.refuses("new minigolf --scores card.csv --cap 8", "bad_file", /line 2: the total of Anna is given as 9, .* add up to 10/);
  box.write("high.csv", "Hole,Anna\n1,2\n2,9\n");
  box.refuses("new minigolf --scores high.csv", "bad_file", /line 3 \(Anna, hole 2\).*--cap/);
  box.refuses("new minigolf --scores high.csv --rules hits", "bad_usage");
  box.ok("new minigolf --scores high.csv --cap 10");
  box.ok("verify --all");
});

scenario("a club's CSV export reads back whole, whatever the names", (box) => {
  box.ok(["new", "minigolf", "=1+1", "Par", "1", "Neri, \"Ugo\"; jr", "--rules", "club", "--holes", 2, "--rounds", 2]);
  for (const entry of ["=1+1 1 2 x", "Par 2 3 --round 2", "1 1 1"]) box.ok(`score ${entry}`);
  box.ok("withdraw 1");
  const before = box.json("show");
  box.ok("export -o match.csv");
  box.ok("new minigolf --scores match.csv");
  const after = box.json("show");
  assert.deepEqual([after.table, after.leaderboard], [before.table, before.leaderboard]);
});

const standingsInSql = (best) => `
  WITH rounds AS (
    SELECT lower(player) AS player, sum(points) AS total FROM scores
    WHERE game_id IN (SELECT id FROM games WHERE season = 'Summer')
    GROUP BY game_id, round, player HAVING count(*) = 6),
  ranked AS (SELECT *, row_number() OVER (PARTITION BY player ORDER BY total) AS nth FROM rounds),
  summed AS (
    SELECT player, count(*) AS rounds, min(total) AS best, avg(total) FILTER (WHERE nth <= ${best ?? 999}) AS average
    FROM ranked GROUP BY player)
  SELECT player, rounds, best, average, rank() OVER (ORDER BY rounds < ${best ?? 0}, average) AS place
  FROM summed ORDER BY place, player`;

scenario("a season of 10 matches and 40 players gives the standings that SQL gives", (box) => {
  const random = seededRandom(7);
  const scores = (count) => range(1, count).map(() => [1, 2, 2, 3, 4, "x"][random(6)]);
  for (const match of range(1, 10)) {
    const names = range(1, 40).filter((number) => random(40) >= number / 2 || match === 1).map((number) => `${random(2) ? "Golfer" : "golfer"}${number}`);
    const rows = names.map((name) => [name, 1, ...scores(6)].join(","));
    box.ok(`new minigolf --season Summer --rounds 2 --scores ${box.write("round.csv", `Name,Round,1,2,3,4,5,6\n${rows.join("\n")}`)}`);
    const somebody = () => names[random(names.length)];
    for (const name of names) box.ok(["score", name, 1, ...scores(random(8) ? 6 : 3), "--round", 2]);
    box.ok(["score", somebody(), 1 + random(6), ...scores(1), "--correct"]);
    box.ok(["score", somebody(), 1 + random(6), "-", "--correct"]);
    box.ok(["withdraw", somebody()]);
    box.ok(["score", somebody(), 1, 1, "--correct"]);
    box.ok("undo");
  }
  box.ok("new minigolf Golfer1 --rules club --holes 6 --season Winter");
  box.ok("score Golfer1 1 1 1 1 1 1 1");

  for (const best of [undefined, 12]) {
    const standings = box.json(`standings --season summer${best ? ` --best ${best}` : ""}`);
    assert.equal(standings.length, 40);
    assert.deepEqual(standings.map((row) => [row.player.toLowerCase(), row.rounds, row.best, row.average, row.place]), box.sql(standingsInSql(best)));
  }
  assert.ok(box.json("standings --season Summer").some((row) => row.rounds < 12));
  for (const format of ["text", "csv", "markdown", "html"]) assert.match(box.ok(`standings --season Summer --format ${format}`), /golfer40/i);
  box.ok("verify --all");
});

scenario("rounds of different lengths are never averaged together", (box) => {
  for (const strokes of ["2", "2 3"]) {
    box.ok(`new minigolf Anna --rules club --season S --holes ${strokes.split(" ").length}`);
    box.ok(`score Anna 1 ${strokes}`);
  }
  box.refuses("standings --season S", "mixed_rounds", /1 and 2 holes/);
  assert.deepEqual(box.json("standings --season S --holes 2"), [{ player: "Anna", rounds: 1, best: 5, average: 5, place: 1 }]);
  box.refuses("standings --season T", "no_such_season", /'S'/);
  assert.equal(box.ok("export --format html").match(/<polyline/g).length, 1);
  assert.doesNotMatch(box.ok("export --format html"), /https?:|<script|src=/);
});

scenario("a bare join reopens only the match that was played last", (box) => {
  for (const command of ["new minigolf A --rules club --holes 1", "score A 1 2", "new minigolf B"]) box.ok(command);
  box.refuses("join Carla", "game_over", /game 1 is finished.*--game/);
  for (const command of ["join Carla --game 1", "score Carla 1 3", "join Dario"]) box.ok(command);
  assert.deepEqual(box.json("show").players, ["A", "Carla", "Dario"]);
});
