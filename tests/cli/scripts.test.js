import assert from "node:assert/strict";
import { scenario, until } from "../support/sandbox.js";

const linesOf = (process) => process.out.split("\n").slice(0, -1);
const eventsOf = (process) => linesOf(process).map((line) => JSON.parse(line));

function playSeveral(box) {
  for (const command of [
    "new tombola Anna =Bruno --name Natale --seed a --no-board", "draw --all", "new bingo Ana", "void --reason test",
    "new minigolf A B --rules club --holes 1 --season Été --date 2027-03-07", "score A 1 2", "score B 1 3", "new minigolf C", "new bingo Tom", "end",
  ]) box.ok(command);
}

scenario("log --since gives what follows an event", (box) => {
  box.ok("new tombola Anna --bag");
  box.ok("draw 5");
  box.ok("draw 6");
  const all = box.json("log");
  assert.deepEqual(box.json("log --since 0"), all);
  assert.deepEqual(box.json("log --since 3"), all.slice(3));
  assert.deepEqual([box.json(`log --since ${all.length}`), box.json("log --since 999")], [[], []]);
  assert.match(box.ok(`log --since ${all.length - 1}`), /^Game 1[^\n]*\n +4 .*Call 2: 6\n$/);
  box.refuses("log --since -1", "bad_value", /since/);
});

scenario("log --follow prints each event once it is committed, stays with its game, and delays no writer", async (box) => {
  box.ok("new minigolf A B");
  const [script, person] = [box.start("log --follow --json --since 2"), box.start("log --follow")];
  await Promise.all([script.says(/"seq":3/), person.says(/New game/)]);
  box.ok("new bingo Ana");
  const release = await box.lock("BEGIN EXCLUSIVE");
  await release();
  for (const command of ["hit", "hit --in", "undo"]) box.ok(`${command} --game 1`);
  await Promise.all([script.says(/move_undone.*\n/), person.says(/[Uu]ndo.*\n/)]);
  assert.deepEqual(eventsOf(script), box.json("log --game 1").slice(2));
  assert.equal(person.out, box.ok("log --game 1").replace(" (undone)", ""));
});

scenario("log --follow ends when its reader leaves, or when a restore takes its events away", async (box) => {
  box.ok("new minigolf A B");
  assert.equal(box.shell("timeout 20 gamelog log --follow --json | head -n 1 >/dev/null || echo ${PIPESTATUS[0]}"), "141\n");

  box.ok("backup early.db");
  box.ok("hit");
  const follower = box.start("log --follow --json");
  await until(() => linesOf(follower).length === 4);
  box.ok("hit --in --db early.db");
  box.ok("restore early.db");
  assert.equal(await follower.done, 1);
  assert.equal(JSON.parse(follower.err).error.code, "diverged");
  assert.equal(linesOf(follower).length, 4);
});

scenario("list picks games by kind, status and season", (box) => {
  playSeveral(box);
  const ids = (flags) => box.json(`list ${flags}`).map(({ id }) => id);
  assert.deepEqual(["tombola", "bingo", "minigolf"].map((kind) => ids(`--kind ${kind}`)), [[1], [2, 5], [3, 4]]);
  assert.deepEqual(["playing", "finished", "ended", "voided"].map((status) => ids(`--status ${status}`)), [[4], [1, 3], [5], [2]]);
  assert.deepEqual([ids("--season éTÉ"), ids("--kind minigolf --status playing"), ids("--season Winter")], [[3], [4], []]);
  assert.equal(box.ok("list --kind tombola --status ended"), "No game is of that sort.\n");
  box.refuses("list --kind golf", "bad_value", /minigolf/);
  box.refuses("list --status done", "bad_value", /^--status .*playing, finished, ended, voided/);
  assert.match(box.ok("list --status ended --lang it"), /interrotta/);
  const times = box.json("log --game 1").map((event) => event.recorded_at);
  const [{ created_at, played_at }] = box.json("list");
  assert.deepEqual([created_at, played_at], [times[0], times.at(-1)]);
});

scenario("export --all writes every game, in each format", (box) => {
  assert.deepEqual(box.json("export --all"), []);
  playSeveral(box);
  assert.deepEqual(box.json("export --all"), [1, 2, 3, 4, 5].map((id) => box.json(`export --game ${id}`)));
  const rows = box.ok("export --all --format csv").trim().split(/\r?\n/);
  assert.equal(rows[0], "game,name,kind,rules,date,status,player,total,place,winner");
  assert.deepEqual(rows.filter((row) => row.startsWith("3,")), ["3,,minigolf,club,2027-03-07,finished,A,2,1,1", "3,,minigolf,club,2027-03-07,finished,B,3,2,0"]);
  assert.match(rows.join("\n"), /^1,Natale,tombola,tombola,[\d-]+,finished,'=Bruno,[^]*^2,,bingo,bingo,[\d-]+,voided,Ana,0,1,0$/m);
  for (const format of ["text", "markdown", "html"]) assert.match(box.ok(`export --all --format ${format}`), /Game 1[^]*Bruno[^]*Game 3[^]*Game 5[^]*Tom/);
  assert.ok(box.ok("export --all --format text").includes(box.ok("seal --game 1")));
  box.ok("export --all -o all.xlsx");
  assert.equal(box.bytes("all.xlsx").subarray(0, 2).toString(), "PK");
});

scenario("a damaged game does not hold back the export of the others", (box) => {
  playSeveral(box);
  box.tamper("UPDATE events SET data = '{' WHERE game_id = 1 AND seq = 2");
  const { status, stdout, stderr } = box.run("export --all");
  assert.deepEqual([status, JSON.parse(stdout).map(({ id }) => id)], [3, [2, 3, 4, 5]]);
  assert.match(stderr, /lack 1 game: game 1 is damaged/);
});

scenario("help COMMAND says what --help says", (box) => {
  assert.equal(box.ok("help"), box.ok("--help"));
  for (const command of ["draw", "new", "new tombola", "cards check", "help"]) assert.equal(box.ok(`help ${command}`), box.ok(`${command} --help`));
  box.refuses("help new golf", "bad_usage", /'golf' is no command of `gamelog new`/);
  assert.equal(box.exists("games.db"), false);
});

scenario("bash completes commands, their options and their choices", (box) => {
  const script = 'source <(gamelog completion bash); read -ra COMP_WORDS <<<"$LINE"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); COMP_WORDS[-1]=${COMP_WORDS[-1]%^}; _gamelog; echo "${COMPREPLY[*]}"';
  const offered = (line) => box.shell(script, { env: { LINE: `gamelog ${line}^` } }).trim();
  for (const [line, words] of [
    ["re", "resume rematch rename rehearse replay restore"],
    ["new ", "tombola bingo minigolf"],
    ["--db draw new t", "tombola"],
    ["new tombola --ti", "--ties"],
    ["new tombola --ties l", "lot lot-for-goods"],
    ["new minigolf --ti", ""],
    ["list --status = f", "finished"],
    ["show --lang ", "de en es fr it ru"],
    ["help new m", "minigolf"],
    ["completion ", "bash"],
    ["join ", ""],
  ]) assert.deepEqual(offered(line).split(" ").sort(), words.split(" ").sort(), line);
  box.refuses("completion zsh", "bad_value", /bash/);
});
