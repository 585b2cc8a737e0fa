// What gamelog says and leaves behind when the disk, the memory or the user stops it.
import assert from "node:assert/strict";
import fs from "node:fs";
import { limitedBy, onShimmedDisk, range, scenario, unprivileged, until } from "../support/sandbox.js";

const saysSaved = /is saved|may have been saved/;

scenario("whichever sync fails, a move that is stored is never said to have failed", (box) => {
  box.ok("new minigolf Anna");
  const before = box.bytes();
  const outcomes = new Set();
  for (const nth of range(1, 8)) {
    box.write("games.db", before);
    const { status, stderr } = box.run("hit", onShimmedDisk({ DISK_FAIL_SYNC: nth }));
    const isStored = box.json("show").move === 2;
    if (status === 0) assert.ok(isStored);
    else if (isStored) assert.match(stderr, /may have been saved.*gamelog log/);
    outcomes.add(`${status} ${isStored}`);
  }
  assert.deepEqual(outcomes, new Set(["3 false", "3 true", "0 true"]));
});

scenario("wherever the memory runs out, a game that is stored is said to be", (box) => {
  box.ok("new bingo");
  const before = box.bytes();
  /** Tries to make the game in so many kilobytes. */
  function fitsIn(memory) {
    box.write("games.db", before);
    const { status, stderr } = box.run("new tombola -g 1000 -n 6 --json", limitedBy(`-v ${memory}`));
    if (status !== 0) assert.equal(saysSaved.test(stderr), box.json("list").length === 2, `${memory}: ${stderr}`);
    return status === 0;
  }
  let [tooLittle, enough] = [20_000, 200_000];
  while (enough - tooLittle > 500) {
    const middle = Math.round((tooLittle + enough) / 2);
    if (fitsIn(middle)) enough = middle;
    else tooLittle = middle;
  }
  assert.ok(tooLittle > 20_000 && enough < 200_000);
});

scenario("whichever read fails, the database is not called damaged", (box) => {
  box.ok("new tombola -g 20");
  for (const command of ["show", "verify", "draw"]) {
    const failures = range(1, 25).map((nth) => box.run(command, onShimmedDisk({ DISK_FAIL_READ: nth }))).filter(({ status }) => status !== 0);
    assert.ok(failures.length > 5);
    for (const { status, stdout, stderr } of failures) {
      assert.equal(status, 3, stdout);
      assert.match(stderr, /(input\/output|I\/O) error/i);
      assert.doesNotMatch(stderr, /damaged|restore/);
    }
  }
});

scenario("a user's view that this SQLite cannot parse is named, with a way to drop it that works", (box) => {
  box.ok("new tombola Anna");
  const view = "INSERT INTO sqlite_master VALUES ('view', 'calls', 'calls', 0, 'CREATE VIEW calls AS SELECT number FROM draws NEWER SYNTAX')";
  box.shell(`sqlite3 games.db ".dbconfig defensive off" "PRAGMA writable_schema = ON" "${view}"`);
  const { stderr } = box.run("draw");
  assert.match(stderr, /your own view or trigger 'calls'.*intact/);
  box.shell(/or run: (sqlite3 .*)/.exec(stderr)[1]);
  box.ok("draw");
});

scenario("a refused backup leaves the other database as it is, however old its layout", (box) => {
  box.ok("new bingo");
  box.ok("new minigolf A --db other.db");
  box.sql("DROP VIEW wins", "other.db");
  const before = box.bytes("other.db");
  box.refuses("backup other.db", "file_exists");
  assert.ok(before.equals(box.bytes("other.db")));
});

scenario("a database in WAL mode is read in a read-only folder", (box) => {
  box.ok("new tombola Anna");
  box.sql("PRAGMA journal_mode = WAL");
  box.ok("draw");
  const shown = box.ok("show");
  fs.chmodSync(box.folder, 0o555);
  assert.equal(box.ok("show", unprivileged), shown);
  box.ok("verify --all", unprivileged);
  box.refuses("draw", "write_failed", /read-only/, unprivileged);
});

scenario("what holds secrets is made for its owner alone, and what is there keeps its mode", (box) => {
  const modeOf = (name) => (fs.statSync(box.file(name)).mode & 0o777).toString(8);
  box.shell(`umask 022; unset GAMELOG_DB; export XDG_DATA_HOME=$PWD/data
    gamelog new tombola Anna; gamelog backup copy.db; gamelog dump -o game.jsonl; gamelog export -o results.html
    gamelog load game.jsonl --db loaded.db; gamelog restore copy.db --db restored.db; gamelog restore copy.db --db loaded.db
    touch shared.jsonl; gamelog dump -o shared.jsonl`);
  assert.equal(modeOf("data/gamelog"), "700");
  for (const name of ["data/gamelog/games.db", "copy.db", "game.jsonl", "loaded.db", "restored.db", "loaded.before-restore.db"]) {
    assert.equal(modeOf(name), "600", name);
  }
  assert.deepEqual([modeOf("results.html"), modeOf("shared.jsonl")], ["644", "644"]);
});

scenario("a signal leaves no half-written file behind", async (box) => {
  for (const [signal, command] of [["SIGINT", "cards --strips 5000 -o big.pdf"], ["SIGTERM", "cards --strips 9000000 -o big.csv"]]) {
    const child = box.start(command);
    await until(() => fs.readdirSync(box.folder).some((name) => name.startsWith(".gamelog")), "the temporary file");
    child.kill(signal);
    assert.equal(await child.done, signal);
    assert.deepEqual(fs.readdirSync(box.folder).filter((name) => name !== ".cache"), []);
  }
});
