import assert from "node:assert/strict";
import fs from "node:fs";
import { scenario } from "../support/sandbox.js";

scenario("a bad request creates no database", (box) => {
  box.refuses("new tombola -g 3 -n 1 2", "bad_value", /2 counts for 3 players/);
  box.refuses("new tombola Anna ANNA", "bad_value", /twice/);
  box.refuses("new tombola Anna Cartellone", "bad_value");
  box.refuses("new tombola Anna -g 2", "bad_usage");
  box.refuses("new tombola Anna --name 2026", "bad_value", /digits/);
  box.refuses(["new", "tombola", "An\x1bna"], "bad_value", /'An\\x1bna'/);
  box.refuses("new tombola --board A --no-board", "bad_usage");
  box.refuses("new tombola --stock absent.csv", "bad_file", /absent.csv/);
  box.refuses("new bingo --style tombola", "bad_value");
  box.refuses("new minigolf", "bad_value", /players/);
  box.refuses("new minigolf A --holes 0", "bad_value");
  box.refuses(["new", "minigolf", "A", "--holes", ""], "bad_value");
  box.refuses("new minigolf A --cap 5", "bad_usage", /club/);
  box.refuses("new chess", "bad_usage", /'chess'/);
  box.refuses("new", "bad_usage", /tombola, bingo, minigolf/);
  box.refuses("frobnicate", "bad_usage");
  box.refuses("draw", "no_such_game", /gamelog new/);
  box.refuses("backup copy.db", "no_such_game");
  assert.deepEqual(box.json("list"), []);
  assert.deepEqual(fs.readdirSync(box.folder), []);
});

scenario("a bad move gets its cause and its exit status, and writes nothing", (box) => {
  box.ok("new tombola Anna Bruno --name Natale");
  box.refuses("undo", "nothing_to_undo");
  assert.equal(box.json("draw 08").events[1].data.number, 8);
  assert.equal(box.json("draw 010").events[0].data.number, 10);
  box.refuses("draw 8", "already_drawn", /call 1/);
  for (const number of ["0", "91", "-1", "4.5", "0x10", "4294967299"]) box.refuses(`draw ${number}`, "bad_value");
  box.refuses("draw 5 --all", "bad_usage");
  box.refuses("draw 5 6", "bad_usage", /too many/);
  box.refuses("draw --bogus", "bad_usage", /--bogus/);
  box.refuses("hit", "wrong_kind", /tombola/);
  box.refuses("claim 1", "wrong_kind");
  box.refuses("draw --game 7", "no_such_game");
  box.refuses("rename Anna bruno", "name_taken");
  box.refuses("rename Carla Dora", "no_such_player");
  box.refuses("new bingo --name NATALE", "name_taken");
  box.refuses("show --at 9", "no_such_move");
  box.refuses("show --lang nl", "bad_value");
  const plain = box.run("draw 8");
  assert.deepEqual([plain.stdout, plain.stderr.slice(0, 9)], ["", "gamelog: "]);
});

scenario("the default game is the last one played that has the command, even if it is over", (box) => {
  box.ok("new tombola --name old");
  box.ok("new bingo");
  box.ok("new minigolf A");
  assert.equal(box.json("draw --all").game, 2);
  box.refuses("draw", "game_over", /game 2/);
  assert.equal(box.json("hit").game, 3);
  assert.equal(box.json("draw", { env: { GAMELOG_GAME: "OLD" } }).game, 1);
  assert.equal(box.json("show").id, 1);
  box.ok("end");
  assert.match(box.ok("resume", { input: "" }), /^Game 3/);
  assert.deepEqual(box.json("list").map((game) => Object.values(game).slice(2, 7)), [
    ["old", "tombola", "tombola", "ended", false], [null, "bingo", "bingo", "finished", false], [null, "minigolf", "hits", "playing", false],
  ]);
});

scenario("global options work before and after the command, and over the environment", (box) => {
  box.ok("--db other.db new tombola --giocatori 2 --numero_di_cartelle 1 2");
  assert.equal(JSON.parse(box.ok("show --json --db other.db --game 1")).cards.length, 9);
  for (const counts of ["-n1 2", "--cards=1 2"]) box.ok(`new bingo -g 2 ${counts} --db other.db`);
  assert.equal(box.exists("games.db"), false);
  const env = { GAMELOG_DB: "", XDG_DATA_HOME: box.file("data") };
  assert.equal(box.ok("path", { env }), `${box.file("data")}/gamelog/games.db\n`);
  box.ok("new bingo", { env });
  assert.ok(box.exists("data/gamelog/games.db"));
  box.ok("new bingo --db :memory:");
  assert.ok(box.exists(":memory:"));
});

scenario("names that look like syntax stay names", (box) => {
  const names = ["list", "[a,b]", "++", "tombola", "check", "{}", "Zoe\u0308"];
  box.ok(["new", "minigolf", ...names, "--", "-x"]);
  assert.deepEqual(box.json("show").players, [...names.map((name) => name.normalize()), "-x"]);
});

scenario("users' text stays text in every export", (box) => {
  box.ok(["new", "minigolf", "<img src=x>", "=1+1", "a|b*c*", "--holes", 1, "--name", "</title>&"]);
  assert.equal(box.ok("export --format csv"), '<img src=x>,\'=1+1,"a|b*c*"\n,,\n');
  assert.doesNotMatch(box.ok("export --format html"), /<img|<\/title>&/);
  assert.match(box.ok("export --format markdown"), /\| &lt;img src=x&gt; \|[^]*\| a\\\|b\\\*c\\\* \|/);
});

scenario("tables align by display width, without colour on a pipe", (box) => {
  box.ok("new minigolf 山田 Пётр Anna --holes 1");
  assert.match(box.ok("show"), /\n山田 {2}– {6}–\nПётр {2}– {6}–\nAnna {2}– {6}–\n/);
  const onTerminal = (env) => box.shell("script -qec 'gamelog show' /dev/null", { env });
  assert.ok(onTerminal({}).includes("\x1b["));
  assert.ok(!onTerminal({ NO_COLOR: "1" }).includes("\x1b["));
});

scenario("-o takes its format from the extension, and never overwrites a database", (box) => {
  box.ok("new tombola Anna");
  box.write("out.md", "old");
  box.ok("export -o out.md");
  assert.match(box.read("out.md"), /^# Game 1/);
  assert.equal(box.ok("export --format markdown -o -"), box.read("out.md"));
  box.refuses("export -o out.docx", "bad_usage", /--format/);
  box.refuses("export --game 9 -o out.md", "no_such_game");
  assert.match(box.read("out.md"), /^# Game 1/);
  fs.symlinkSync(box.db, box.file("link"));
  box.ok("backup copy.db");
  for (const name of ["games.db", "./link", "games.db-journal", "copy.db"]) box.refuses(`dump -o ${name}`, "bad_usage", /database/);
  box.refuses("backup link", "bad_usage");
  box.ok("draw");
  box.refuses("backup games.db --db copy.db", "file_exists", /would be lost/);
  box.ok("backup copy.db");
  assert.deepEqual(fs.readdirSync(box.folder).sort(), ["copy.db", "games.db", "link", "out.md"]);
});

scenario("a key makes a retry safe, and --if-move guards a move", (box) => {
  const created = box.json("new tombola Anna --key n");
  assert.deepEqual(box.json("new tombola --key n Anna"), created);
  const drawn = box.json("draw --count 2 --key d --if-move 1");
  box.ok("undo --if-move 4");
  box.ok("new bingo");
  assert.deepEqual(box.json("draw --count 2 --key d --if-move 1"), drawn);
  assert.equal(box.json("show --game 1").move, 5);
  box.refuses("draw --key d", "key_reused");
  box.refuses("draw --count 2 --key d --game 2", "key_reused");
  box.refuses("draw --key e --if-move 7", "stale_move", /is 1, not 7/);
  assert.equal(box.json("draw --key e").game, 2);
  box.ok("end --game 1");
  assert.deepEqual(box.json("rematch --game 1 --key r"), box.json("rematch --game 1 --key r"));
  assert.equal(box.json("list").length, 3);
});

scenario("show --at prints what show printed then, and log and replay include undos", (box) => {
  const shown = new Map();
  for (const command of ["new tombola Anna", "join Bruno", "undo", "draw 5", "rename Anna Ada", "draw", "undo", "end"]) {
    shown.set(box.json(command).move, [box.ok("show --grids"), box.ok("show --json")]);
  }
  for (const [move, printed] of shown) assert.deepEqual([box.ok(`show --grids --at ${move}`), box.ok(`show --json --at ${move}`)], printed);
  assert.match(box.ok("log"), /Bruno joins\. \(undone\)\n[^]*Move 2 is undone/);
  assert.match(box.ok("replay --delay 0.01"), /Call 1: 5[^]*Move 7 is undone[^]*ended early/);
  assert.deepEqual(box.json("replay").filter((move) => move.undone).map((move) => move.move), [2, 7]);
  box.refuses("replay --delay soon", "bad_value");
});

scenario("every command has help with examples", (box) => {
  const commands = [...box.ok("--help").matchAll(/^ {2}([a-z]+)(?:, \w+)? {2,}[A-Z]/gm)].map((match) => match[1]);
  assert.equal(commands.length, 48);
  for (const command of [...commands, "new tombola", "new bingo", "new minigolf", "cards check"]) {
    assert.match(box.ok(`${command} --help`), new RegExp(`Usage: gamelog ${command}[^]*Examples:\\n.*gamelog`));
  }
  assert.match(box.ok("--version"), /^gamelog \d+\.\d+\.\d+ \(format 3\)\n$/);
});
