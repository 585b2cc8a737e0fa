// Run by scripts/bench.
import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import { build, range, Sandbox, seededRandom, sleep, sum, until } from "../support/sandbox.js";
import { withBrowser } from "../support/browser.js";
import { bytesToAGuest, bytesToAScorer } from "../support/wire.js";
import { longGames, undos } from "./long_games.js";
import { bareInsert, box, compare, median, peakMegabytes, quantile, readingAndInserting, row, shown, timed, verdict } from "./measure.js";
import { timesToTheLastPhone } from "./phones.js";
import { startServer } from "../support/server.js";

function inProcess() {
  const options = "--benchmark_format=json --benchmark_repetitions=9 --benchmark_enable_random_interleaving --benchmark_min_time=0.4";
  const { benchmarks } = JSON.parse(box.shell(`${build}/gamelog_bench ${options}`, { env: { TMPDIR: os.tmpdir() } }));
  const time = (name) => benchmarks.find((entry) => entry.name === `${name}/real_time_median`).real_time / 1e9;
  compare("folding 50,000 strokes", time("fold"), time("read_and_parse"), 0.7);
  const rate = time("bare_insert") / time("service_move");
  row("a durable move through the service", shown(time("service_move")), shown(time("bare_insert")), `${rate.toFixed(2)}× the rate`, verdict("≥ 0.75×", rate >= 0.75));
  for (const [index, style] of ["tombola", "bingo", "uk"].entries()) {
    compare(`a \`${style}\` strip`, time(`strip/${index}`), time("shuffle"), 5);
  }
  compare("a rehearsed tombola of 1,800 cards", time("rehearsed_game/0"), time("last_calls"), 3);
  compare("a rehearsed Tambola of 1,800 cards", time("rehearsed_game/3"), time("last_calls"), 3);
  for (const style of ["tombola", "bingo", "uk"]) {
    const [dealing, starting] = timed([`gamelog cards --style ${style}`, "gamelog path"], { rounds: 3 });
    row(`the \`${style}\` dealer's set-up`, shown(dealing - starting), "", "", verdict("< 15 ms", dealing - starting < 0.015));
  }
}

const nineCards = "new tombola -g 3 -n 3 2 4 --seed bench";

function wholeCommands() {
  const starting = (...steps) => () => steps.forEach((step) => box.ok(step));
  const beside = (command, start, options) => timed([`gamelog ${command}`, bareInsert()], { prepare: starting(start), ...options });
  compare("`draw`, 9 cards", ...beside("draw", nineCards, { rounds: 24 }), 1.4);
  compare("`hit`", ...beside("hit", "new minigolf A B C"), 1.4);
  compare("`draw`, 1,800 dealt cards", ...beside("draw", "new tombola -g 300 -n 6 --seed bench", { rounds: 4 }), 6);
  const times = beside("draw", "new tombola -g 3000 -n 6 --seed bench", { rounds: 1 });
  compare("`draw`, 18,000 cards", ...times, undefined, `, ${peakMegabytes("draw")} MB`);

  box.ok("cards --strips 300 --seed bench -o stock.csv");
  const sell = () => box.shell("rm -f stock.db && gamelog new tombola --stock stock.csv --seed bench --db stock.db && gamelog sell 1-1800 --db stock.db");
  compare("`draw`, 1,800 cards sold from a stock", ...timed(["gamelog draw --db stock.db", readingAndInserting("stock.db", 1)], { prepare: sell, runs: 15 }), 1.8);

  // Five numbers are the fewest that can win in Tambola, so its prizes all stay open for a few draws.
  box.ok("cards --strips 300 --style tambola --seed bench -o tambola.csv");
  const sellBoth = () => {
    sell();
    box.shell("rm -f tambola.db && gamelog new bingo --style tambola --stock tambola.csv --seed bench --db tambola.db && gamelog sell 1-1800 --db tambola.db");
  };
  compare("a Tambola `draw`, six open prizes", ...timed(["gamelog draw --db tambola.db", "gamelog draw --db stock.db"], { prepare: sellBoth, rounds: 20, runs: 5 }), 1.2);
}

/** Writes a dump of copies of a finished tombola and a finished match. */
function writeDump(name, events) {
  const inSource = (command, options) => box.ok(`${command} --db ${name}-source.db`, options);
  for (const command of [nineCards, "draw --all", "new minigolf A B C --holes 9"]) inSource(command);
  inSource("resume", { input: "m\nm\nm\ni\ni\ni\n".repeat(9) });
  const templates = [1, 2].map((game) => inSource(`dump --game ${game}`).trim().split("\n").slice(0, -1));
  const file = fs.openSync(box.file(name), "w");
  for (let game = 1, written = 0; written < events; game++) {
    const lines = templates[game % 2];
    const body = `${lines.join("\n")}\n`.replaceAll(JSON.parse(lines[0]).uuid, randomUUID()).replace(/"game":\d+/, `"game":${game}`);
    written += lines.length - 1;
    const sha256 = createHash("sha256").update(body).digest("hex");
    fs.writeSync(file, `${body}${JSON.stringify({ events: lines.length - 1, sha256, more: written < events })}\n`);
  }
  fs.closeSync(file);
}

function largeDatabase() {
  writeDump("small", 100_000);
  writeDump("large", 1_000_000);
  const removeBoth = () => box.shell("rm -f small.db large.db");
  for (const command of ["load @", "list", "dump --all", "verify --all"]) {
    const on = (name) => `${command.replace("@", name)} --db ${name}.db`;
    const prepare = command === "load @" ? removeBoth : () => {};
    prepare();
    const memory = peakMegabytes(on("large"));
    const [large, small] = timed(["large", "small"].map((name) => `gamelog ${on(name)}`), { prepare, rounds: command === "list" ? 20 : 9, runs: 1 });
    const isMet = large / small <= 12 && memory < 100;
    row(`\`${command.replace(" @", "")}\`, 1,000,000 events`, `${shown(large)}, ${memory} MB`, shown(small), `${(large / small).toFixed(1)}×`, verdict("≤ 12×, < 100 MB", isMet));
  }

  const both = (command) => ["large", "fresh"].map((name) => command.replace("@", `${name}.db`));
  const starting = (command) => ({ prepare: () => both(`${command} --db @`).forEach((step) => box.ok(step)) });
  compare("`hit` among 1,000,000 events", ...timed(both("gamelog hit --db @"), starting("new minigolf A B C")), 1.2);
  compare("`draw` among them", ...timed(both("gamelog draw --db @"), starting(nineCards)), 1.2);
  compare("`show` among them", ...timed(both("gamelog show --db @")), 1.2);
  const views = ["players", "cards", "draws", "wins", "strokes", "scores", "results"];
  const query = (db) => {
    const { id } = box.json(`show --db ${db}`);
    return `sqlite3 ${db} "SELECT * FROM games WHERE id = ${id}; ${views.map((view) => `SELECT * FROM ${view} WHERE game_id = ${id};`).join(" ")}"`;
  };
  compare("every view, for one game among them", ...timed(both("@").map(query)), 1.2);
}

/** A history as a scoring app exports it: four players on 18 holes, padded to 27. */
function importing() {
  const random = seededRandom(1);
  const line = (name, start, holes) => [name, "Park", start, sum(holes), ...holes, ...Array(9).fill(0)].join(",");
  const games = range(1, 400).flatMap((day) => {
    const start = new Date(Date.UTC(2020, 0, day)).toISOString().slice(0, 10);
    return [line("Par", start, Array(18).fill(3)), ...["A", "B", "C", "D"].map((name) => line(name, start, range(1, 18).map(() => 1 + random(6))))];
  });
  box.write("history.csv", [["PlayerName,CourseName,StartDate,Total", ...range(1, 27).map((hole) => `Hole${hole}`)].join(","), ...games].join("\n"));
  box.ok("import history.csv --db history.db");
  box.ok("dump --all -o history.jsonl --db history.db");
  const prepare = () => box.shell("rm -f imported.db loaded.db");
  const [time, baseline] = timed(["gamelog import history.csv --db imported.db", "gamelog load history.jsonl --db loaded.db"], { prepare, rounds: 7, runs: 1 });
  row("`import`, 400 matches", shown(time), shown(baseline), `${(time / baseline).toFixed(2)}×`, verdict("< 2 s", time < 2));
}

/** Thirty players on two courses, a match a day, with a total each. */
function league() {
  const random = seededRandom(1);
  for (const matches of [200, 2000]) {
    const results = range(1, matches).flatMap((day) => {
      const date = new Date(Date.UTC(2020, 0, day)).toISOString().slice(0, 10);
      return range(1, 30).map((player) => [date, day % 2 ? "Park" : "Lake", `Player ${player}`, 36 + random(20)]);
    });
    box.write("league.csv", ["Date,Course,Name,Total", ...results].join("\n"));
    box.ok(`import league.csv --holes 18 --season S --points field --db ${matches}.db`);
  }
  const prepare = () => box.shell("rm -rf site-200 site-2000");
  for (const command of ["standings", "publish -o site-@"]) {
    const both = [2000, 200].map((matches) => `gamelog ${command.replace("@", matches)} --season S --best 100 --db ${matches}.db`);
    compare(`\`${command.split(" ")[0]}\`, 2,000 matches`, ...timed(both, { prepare, rounds: 5, runs: 1 }), 12);
  }
}

/** From the start of a `gamelog draw` process to its arrival on each stream. */
async function streams() {
  box.ok(nineCards);
  const server = await startServer(box);
  const { game } = box.json("draw");
  const { token } = box.json("links").watch;
  const listeners = range(1, 1000).map(() => server.stream(game, token));
  const allHave = (pattern) => until(() => listeners.every((listener) => pattern.test(listener.text)));
  await allHave(/number_drawn/);
  const delays = [];
  for (let draws = 0; draws < 30; draws++) {
    await sleep(50);
    const start = performance.now();
    for (const listener of listeners) {
      listener.text = "";
      listener.on("data", function note() {
        if (!listener.text.includes("number_drawn")) return;
        delays.push((performance.now() - start) / 1000);
        listener.off("data", note);
      });
    }
    await box.start("draw").done;
    await allHave(/number_drawn/);
  }
  const memory = Math.round(/VmHWM:\s+(\d+)/.exec(fs.readFileSync(`/proc/${server.process.pid}/status`, "utf8"))[1] / 1024);
  const late = quantile(delays, 0.99);
  row("a draw reaches 99% of 1,000 streams", `${shown(late)}, ${memory} MB`, "", "", verdict("< 100 ms, < 50 MB", late < 0.1 && memory < 50));
  await server.stop();
}

async function phones() {
  compare("a draw reaches the last of 300 phones", ...(await timesToTheLastPhone()).map(median), 2);
  const bytes = {};
  for (const measure of [bytesToAGuest, bytesToAScorer]) {
    const own = new Sandbox();
    Object.assign(bytes, await withBrowser(own, measure).finally(() => own.remove()));
  }
  for (const [work, size, most] of [
    ["a guest opens the page and picks a name", bytes.opening, 100_000],
    ["a draw, to a guest", bytes.draw, 1000],
    ["a sale to somebody else", bytes.sale, 1000],
    ["an undo", bytes.undo, 1000],
    ["another group's score, to a scorer, at most", bytes.mostForAScore, 2000],
  ])
    row(work, `${size.toLocaleString("en")} bytes`, "", "", verdict(`< ${most / 1000} kB`, size < most));
}

const parts = { commands: wholeCommands, "in-process": inProcess, long: longGames, undos, size: largeDatabase, import: importing, league, streams, phones };
try {
  console.log(`${os.cpus().length} × ${os.cpus()[0].model}, SQLite ${box.sql("SELECT sqlite_version()", ":memory:")}\n`);
  row("work", "time", "baseline", "ratio", "target");
  row("---", "---:", "---:", "---:", "---");
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]();
} finally {
  await box.remove();
}
