// Work and baseline take turns, so that a change in the machine's mood hits both.
import { binary, Sandbox } from "../support/sandbox.js";

export const box = new Sandbox();
export const quantile = (values, part) => [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * part)];
export const median = (values) => quantile(values, 0.5);

export function shown(seconds) {
  const [unit, size] = seconds >= 1 ? ["s", 1] : seconds >= 1e-3 ? ["ms", 1e-3] : ["µs", 1e-6];
  return `${Number((seconds / size).toPrecision(3))} ${unit}`;
}

export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
export const verdict = (target, isMet) => `${target}: ${isMet ? "met" : "**missed**"}`;

export function compare(work, time, baseline, most, note = "") {
  const ratio = time / baseline;
  row(work, shown(time) + note, shown(baseline), `${ratio.toFixed(2)}×`, most ? verdict(`≤ ${most}×`, ratio <= most) : "");
}

/** The median time of each command, over rounds that each start with `prepare`. */
export function timed(commands, { prepare = () => {}, rounds = 8, runs = 30 } = {}) {
  const times = commands.map(() => []);
  for (let round = 0; round < rounds; round++) {
    prepare();
    const { status, stderr } = box.exec("hyperfine", ["-N", "--runs", runs, "--export-json", "times.json", ...commands]);
    if (status !== 0) throw new Error(stderr);
    JSON.parse(box.read("times.json")).results.forEach((result, index) => times[index].push(...result.times));
  }
  return times.map(median);
}

export function peakMegabytes(command) {
  box.shell(`command time -f %M -o memory ${binary} ${command} >/dev/null`);
  return Math.round(box.read("memory") / 1024);
}

/** The sqlite3 shell inserts one row durably, after whatever it is to read first. */
export function bareInsert(reading = "") {
  box.sql("CREATE TABLE IF NOT EXISTS rows (id INTEGER PRIMARY KEY, data TEXT)", "bare.db");
  return `sqlite3 bare.db "${reading}PRAGMA synchronous = EXTRA; INSERT INTO rows (data) VALUES ('{}')"`;
}

export const readingAndInserting = (db, game) => bareInsert(`ATTACH '${db}' AS log; SELECT data FROM log.events WHERE game_id = ${game}; DETACH log; `);
