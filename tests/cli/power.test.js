// Cuts the power before each write and sync of a command, and after its reply. Without GAMELOG_FULL, only at some.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { Disk } from "../support/power_cuts.js";
import { fullSize, onShimmedDisk, root, scenario, seededRandom } from "../support/sandbox.js";

function fill(box, folder, files) {
  fs.rmSync(box.file(folder), { recursive: true, force: true });
  fs.mkdirSync(box.file(folder));
  for (const [name, content] of files) box.write(`${folder}/${name}`, content);
}

/** Every game in full; nothing where there is none yet; or why the database does not verify. */
function contentOf(box, db) {
  const { status, stdout, stderr } = box.run(`verify --all --db ${db}`);
  if (/there is no game in/.test(stderr) || /of 0 games: all is/.test(stdout)) return "";
  return status === 0 ? box.ok(`dump --all --db ${db}`) : stdout + stderr;
}

function traceOf(box, command) {
  const files = fs.readdirSync(box.file("live")).map((name) => ({ name, inode: fs.statSync(box.file(`live/${name}`)).ino, content: box.bytes(`live/${name}`) }));
  box.ok(command, onShimmedDisk({ DISK_FOLDER: box.file("live"), DISK_TRACE: box.file("trace") }));
  return { files, steps: box.read("trace").trim().split("\n").map((line) => JSON.parse(line)) };
}

/** Gives what is wrong after each cut that leaves something wrong. */
function* lossesIn(box, { files, steps }, tally = {}) {
  fill(box, "cut", files.map(({ name, content }) => [name, content]));
  const [before, after] = [contentOf(box, "cut/games.db"), contentOf(box, "live/games.db")];
  assert.notEqual(before, after);
  assert.ok(steps.some(({ action }) => action === "reply"));
  const keepsOld = box.exists("live/games.before-restore.db");
  const [disk, random, tried] = [new Disk(files), seededRandom(1), new Set()];
  let replied = false;
  tally.cuts = 0;
  for (const [index, step] of steps.entries()) {
    disk.see(step.names);
    replied ||= step.action === "reply";
    if (fullSize || step.action !== "write" || random(10) === 0) {
      tally.cuts++;
      for (const image of disk.afterACut(fullSize ? 8 : 1, random)) {
        const fingerprint = image.reduce((hash, [name, content]) => hash.update(name).update(content), createHash("sha256")).digest("hex");
        if (tried.has(fingerprint + replied)) continue;
        tally.disks = tried.add(fingerprint + replied).size;
        fill(box, "cut", image);
        const found = contentOf(box, "cut/games.db");
        if (found !== after && (replied || found !== before)) yield `before step ${index}: ${found.slice(0, 300)}`;
        if (found === after && keepsOld && contentOf(box, "cut/games.before-restore.db") !== before) yield `before step ${index}: nothing is kept`;
      }
    }
    disk.take(step);
  }
}

const started = "gamelog new tombola -g 3 -n 3 2 4; gamelog draw";
const commands = {
  "the first new": [":", "new tombola -g 3 -n 3 2 4"],
  new: [started, "new tombola -g 100 -n 3"],
  draw: [started, "draw"],
  "draw with a write-ahead log": [`${started}; sqlite3 live/games.db 'PRAGMA journal_mode = WAL'`, "draw"],
  "draw that upgrades format 1": [`cat ${root}/tests/released/format-1.db >live/games.db`, "draw --game 3"],
  load: [started, `load ${root}/tests/released/format-1.jsonl`],
  restore: [`${started}; gamelog backup copy.db; gamelog new tombola -g 100 -n 3`, "restore copy.db"],
};

function prepared(box, [setUp, command]) {
  box.env.GAMELOG_DB = box.file("live/games.db");
  box.shell(`mkdir live; ${setUp}`);
  return traceOf(box, command);
}

for (const [name, command] of Object.entries(commands)) {
  scenario(`a power cut during ${name} leaves all of it or none, and all once it has replied`, (box) => {
    const tally = {};
    assert.deepEqual([...lossesIn(box, prepared(box, command), tally)], []);
    console.log(`${name}: ${tally.cuts} cuts, ${tally.disks} different disks`);
  });
}

scenario("without its syncs, a draw would be lost", (box) => {
  const { files, steps } = prepared(box, commands.draw);
  for (const left of ["sync", "sync_folder"]) {
    assert.equal(lossesIn(box, { files, steps: steps.filter(({ action }) => action !== left) }).next().done, false, left);
  }
});
