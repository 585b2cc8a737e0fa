import assert from "node:assert/strict";
import { scenario } from "../support/sandbox.js";

/** A match of two holes in the season 2027, with cards such as `{ Anna: "2 3" }`. */
function match(box, cards, ...options) {
  box.ok(["new", "minigolf", ...Object.keys(cards), "--rules", "club", "--holes", "2", "--season", "2027", ...options]);
  for (const [name, scores] of Object.entries(cards)) box.ok(["score", name, "1", ...scores.split(" ")]);
}

const standings = (box, options = "") => box.json(`standings --season 2027${options}`).map(({ place, player, rounds }) => `${place} ${player} ${rounds}`);
const names = (box) => box.sql("SELECT name FROM players WHERE number = 1").flat();

scenario("standings can ask for a number of rounds, a course or a class, and say when they are told to mix courses", (box) => {
  match(box, { Anna: "2 2", Guest: "1 1" }, "--course", "Park");
  box.ok("player Anna --class Juniors");
  assert.doesNotMatch(box.ok("standings --season 2027"), /mix/);
  match(box, { Anna: "3 3", Bruno: "4 4" }, "--course", "Beach");
  match(box, { Bruno: "4 4" }, "--course", "park");
  assert.deepEqual(standings(box, " --by average"), ["1 Guest 1", "2 Anna 2", "3 Bruno 2"]);
  assert.deepEqual(standings(box, " --by average --min-rounds 2"), ["1 Anna 2", "2 Bruno 2", "3 Guest 1"]);
  assert.deepEqual(standings(box, " --course PARK"), ["1 Guest 1", "2 Anna 1", "3 Bruno 1"]);
  assert.deepEqual(standings(box, " --class juniors"), ["1 Anna 1"]);
  assert.match(box.ok("standings --season 2027 --by average"), /mix different courses: Beach, Park\./);
  assert.match(JSON.parse(box.run("standings --season 2027 --by average --json").stderr).warning, /mix different courses/);
  assert.equal(box.run("standings --season 2027 --course Park --json").stderr, "");
  box.refuses("standings --season 2027 --course Moon", "no_such_game", /the courses are 'Beach'/);
  box.refuses("standings --season 2027 --class Seniors", "no_such_player", /the classes are 'Juniors'/);
});

scenario("names that differ only in spaces or apostrophes are one player, unless one match has both", (box) => {
  match(box, { "Zoë D'Amico": "1 1", "Jo O'Neil": "2 2" });
  match(box, { "zoë\u00a0 D’Amico": "1 1", "Jo O'Neil": "2 2", Other: "3 3" });
  // Only a match under the earlier rules can have both.
  box.tamper(`UPDATE events SET data = json_set(data, '$.rules_version', 1) WHERE game_id = 2 AND seq = 1`);
  box.ok(["rename", "Other", "Jo O’Neil"]);
  assert.deepEqual(standings(box), ["1 Zoë D'Amico 2", "2 Jo O'Neil 2", "3 Jo O’Neil 1"]);
  const played = (name) => box.json(["stats", "--player", name])[0].played;
  assert.deepEqual(["Zoë  D´Amico", "Jo O'Neil", "Jo O’Neil"].map(played), [2, 2, 1]);
});

scenario("a name is mended in all of a season's matches, or in none", (box) => {
  match(box, { Ana: "2 2" });
  match(box, { ana: "2 2", Anna: "3 3" });
  match(box, { Bruno: "2 2" });
  match(box, { Ana: "2 2" });
  box.ok("edit --season 2028");
  match(box, { Ana: "2 2" });
  box.ok("void");
  box.refuses("rename Ana Anna --season 2027", "name_taken", /game 2: .*no game was changed/);
  for (const option of ["--key once", "--if-move 2", "--game 1"]) box.refuses(`rename Ana Ada --season 2027 ${option}`, "bad_usage");
  box.refuses("rename Nobody Ada --season 2027", "no_such_player");
  box.refuses("rename Bruno Bruno --season 2027", "no_change");

  const { stdout, stderr } = box.run("rename Ana Ada --season 2027 --json");
  assert.deepEqual(JSON.parse(stdout).map(({ game, events }) => [game, events[0].type]), [[1, "player_renamed"], [2, "player_renamed"]]);
  assert.match(stderr, /voided matches .*: 5/);
  assert.deepEqual(names(box), ["Ada", "Ada", "Bruno", "Ana"]);
  box.ok("undo --game 1");
  assert.equal(names(box)[0], "Ana");
});

scenario("stats give each hole of each course, in every format", (box) => {
  match(box, { Anna: "1 x", Bruno: "2" }, "--course", "<Park>");
  match(box, { Anna: "1 2" }, "--course", "<park>");
  match(box, { Anna: "3 3" });
  box.ok("edit --season 2028");
  match(box, { Anna: "7 7" });
  for (const command of ["void", "new minigolf Anna", "hit --in"]) box.ok(command);

  assert.deepEqual(box.json("stats --season 2027"), [
    { course: "<Park>", hole: 1, played: 3, average: 4 / 3, aces: 2 },
    { course: "<Park>", hole: 2, played: 2, average: 4.5, aces: 0 },
  ]);
  assert.equal(box.ok("stats --format csv"), "course,hole,played,average,aces\n,1,1,3.00,0\n,2,1,3.00,0\n<Park>,1,3,1.33,2\n<Park>,2,2,4.50,0\n");
  assert.deepEqual(box.json("stats --course <PARK> --player bruno").map(({ hole }) => hole), [1]);
  assert.match(box.ok("stats"), /<Park>\n.*hole 2\.\nHole +Played +Average +Aces\n +1 +3 +1\.33 +2/);
  assert.match(box.ok("stats --format markdown"), /\| 2 \| 2 \| 4\.50 \| 0 \|/);
  const page = box.ok("stats --season 2027 --format html");
  const [low, high] = [...page.matchAll(/<rect [^>]*height="([\d.]+)"/g)].map(([, height]) => Number(height));
  assert.equal((low / high).toFixed(2), (1.33 / 4.5).toFixed(2));
  assert.doesNotMatch(page, /<Park>/);
  box.refuses("stats --player Nobody", "no_such_player");
  box.refuses("stats --season 2029", "no_such_season");
});

scenario("several courses are placed against par, or refused", (box) => {
  match(box, { Easy: "3 3", Both: "2 2" }, "--course", "Park", "--par", "2");
  assert.equal(box.json("standings --season 2027")[0].to_par, undefined);
  assert.equal(box.json("standings --season 2027 --by par")[1].to_par, 2);
  match(box, { Hard: "4 4", Both: "4 5" }, "--course", "Quarry");
  box.refuses("standings --season 2027", "mixed_courses", /Park, Quarry; game 2 has no par.*--by average .* --course /);
  box.refuses("publish --season 2027 -o site", "mixed_courses", /--by average mixes them all the same$/);
  box.refuses("standings --season 2027 --by par --course Quarry", "bad_value", /game 2 has no par/);
  box.refuses("standings --season 2027 --by luck", "bad_value", /average/);

  box.ok("edit --par 5");
  assert.equal(box.ok("standings --season 2027 --format csv"), "place,player,rounds,best,average,to_par\n1,Hard,1,8,8.00,-2.00\n2,Both,2,4,6.50,-0.50\n3,Easy,1,6,6.00,2.00\n");
  assert.deepEqual(box.json("standings --season 2027 --best 1").map(({ to_par, average }) => [to_par, average]), [[-2, 8], [-1, 9], [2, 6]]);
  assert.deepEqual(standings(box, " --by average"), ["1 Easy 1", "2 Both 2", "3 Hard 1"]);
  assert.doesNotMatch(box.ok("standings --season 2027"), /mix/);
});

scenario("a layout is a course of its own, and so is one that nobody has named", (box) => {
  box.write("card.csv", "Date,Course,Layout,Name,1,2\n2027-03-07,Park,Short,Ada,2,2\n2027-03-07,Park,Long,Ada,4,4\n");
  box.ok("import card.csv --season 2027");
  box.refuses("standings --season 2027", "mixed_courses", /Park \(Long\), Park \(Short\)/);
  box.ok(["edit", "--course", "", "--game", "2"]);
  box.refuses("standings --season 2027", "mixed_courses", /Park \(Short\), one without a name/);
});

scenario("nothing of a match counts for a player who is disqualified", (box) => {
  match(box, { Anna: "1 1", Bruno: "2 2" });
  box.ok("withdraw Anna");
  assert.deepEqual(standings(box), ["1 Anna 1", "2 Bruno 1"]);
  assert.match(box.ok("withdraw Anna --disqualified"), /Anna is disqualified/);
  assert.deepEqual([standings(box), box.json("show").winners, box.json("stats")[0].played], [["1 Bruno 1"], ["Bruno"], 1]);
  assert.match(box.ok("show"), /Anna \(disqualified\)/);
  for (const again of ["", " --disqualified"]) box.refuses(`withdraw Anna${again}`, "no_change", /already disqualified/);
  box.ok("export -o own.csv");
  box.ok("withdraw Anna --cancel");
  assert.deepEqual(standings(box), ["1 Anna 1", "2 Bruno 1"]);
  for (const command of ["join Carla", "end", "withdraw Anna --disqualified", "verify"]) box.ok(command);
  assert.deepEqual(standings(box), ["1 Bruno 1"]);

  const files = ["Pos,Name,1,2\nDQ,Anna,1,1\n1,Bruno,2,2\n", "Name,1,2,Total\nAnna,1,1,dsq\nBruno,2,2,4\n", "Name,1,2,DQ\nAnna,1,1,yes\nBruno,2,2,\n", box.read("own.csv")];
  files.forEach((text, at) => {
    box.ok(`import ${box.write("card.csv", text)} --season 2027 --db ${at}.db`);
    assert.deepEqual(standings(box, ` --db ${at}.db`), ["1 Bruno 1"], text);
  });
});

scenario("once a match is over, full cards come first, unless it is under the earlier rules", (box) => {
  const places = () => box.json("show").results.map(({ place, player }) => `${place} ${player}`);
  match(box, { Ada: "2 2", Bo: "3", Cy: "1" }, "--par", "2");
  assert.deepEqual(places(), ["1 Cy", "2 Ada", "3 Bo"]);
  for (const move of ["end", "score Ada 1 7 --correct"]) {
    box.ok(move);
    assert.deepEqual(places(), ["1 Ada", "2 Cy", "3 Bo"]);
  }
  match(box, { Ada: "2 2", Cy: "1" }, "--par", "2");
  box.tamper("UPDATE events SET data = json_set(data, '$.rules_version', 1) WHERE game_id = 2 AND seq = 1");
  box.ok("end");
  assert.deepEqual(places(), ["1 Cy", "2 Ada"]);
  box.ok("verify --all");
});

scenario("a name that is like another's does not make a second player of a match", (box) => {
  match(box, { "Jo O'Neil": "2", Anna: "2" });
  box.refuses(["join", "jo  O’Neil"], "name_taken");
  box.refuses(["rename", "Anna", "Jo O’Neil"], "name_taken");
  box.refuses(["new", "minigolf", "Jo O'Neil", "Jo O’Neil"], "bad_value", /twice/);
  box.ok(["rename", "Jo O'Neil", "Jo O’Neil"]);
  box.write("card.csv", "Name,Hole,Score\nD'Amico,1,2\nD’Amico,2,3\n");
  box.ok(["new", "minigolf", "D`Amico", "--scores", "card.csv"]);
  assert.deepEqual(box.json("show").results, [{ player: "D`Amico", total: 5, place: 1 }]);
});

scenario("when play is stopped, a full round comes before a single good hole", (box) => {
  box.play("new minigolf A B C --rules club --holes 2 --rounds 2 --par 2", "score A 1 3 3", "score B 1 1", "score C 1 4 4", "end");
  assert.deepEqual(box.json("show").results.map(({ player, place }) => [player, place]), [["A", 1], ["C", 2], ["B", 3]]);
});

scenario("a disqualification counts under no heading, as a comment, and beside the name", (box) => {
  const files = ["Name,1,2,Total,\nA,1,1,2,DQ\nB,2,2,4,\n", "Name,1,2,Comment\nA,1,1,DQ\nB,2,3,\n", "Name,1,2,Status\nA,1,1,SQ\nB,2,4,\n", "Name,1,2\nA (DQ),1,1\nB,2,5\n"];
  for (const file of files) {
    box.ok(`new minigolf --scores ${box.write("card.csv", file)} --season 2027`);
    assert.deepEqual([box.json("show").players, box.json("show").winners], [["A", "B"], ["B"]], file);
  }
  assert.deepEqual(box.json("standings --season 2027").map(({ player }) => player), ["B"]);
});
