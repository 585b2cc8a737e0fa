// Games of very many moves. The early ones are written straight into the log, which `verify` then holds to the rules.
import { range, seededRandom } from "../support/sandbox.js";
import { startServer } from "../support/server.js";
import { box, compare, median, peakMegabytes, readingAndInserting, row, timed, verdict } from "./measure.js";

/** Each move has its request, and the events that answer it. */
function sales(cards) {
  box.ok(`cards --strips ${cards / 6} --seed bench -o stock.json --force`);
  const moves = JSON.parse(box.read("stock.json")).map(({ card, grid }, index) => {
    const player = Math.floor(index / 6) + 1;
    const name = `Guest ${player}`;
    const events = [
      ...(index % 6 === 0 ? [["player_joined", { player, name, listed_last: false }]] : []),
      ["card_assigned", { card, player, origin: "stock", late: false, grid }],
      ["sale_recorded", { player, seller: null, agreed_cents: null, cards: [{ card, paid_cents: 100 }] }],
    ];
    return { body: { command: "sell", cards: [card], to: name }, events };
  });
  return { creation: "new tombola --stock stock.json --price 1 --no-board --seed bench", moves };
}

/** The very last score is left out, so that the match runs on. */
function scores(players, holes, rounds) {
  const random = seededRandom(1);
  const moves = range(1, rounds).flatMap((round) =>
    range(1, holes).flatMap((hole) =>
      range(1, players).map((player) => {
        const points = 1 + random(6);
        const events = [["hole_scored", { round, hole, player, points, picked_up: false }]];
        return { body: { command: "score", round, hole, player: `P${player}`, strokes: [points] }, events };
      }),
    ),
  );
  const names = range(1, players).map((player) => `P${player}`);
  return { creation: `new minigolf ${names.join(" ")} --rules club --holes ${holes} --rounds ${rounds}`, moves: moves.slice(0, -1) };
}

/** Every tenth move takes back the one before it, which is then made again. */
function withUndos({ creation, moves }) {
  const all = [];
  for (const [index, move] of moves.entries()) {
    all.push(move);
    if (index % 8 === 7) all.push({ events: [["move_undone", { move: all.length + 1 }]] }, move);
  }
  return { creation, moves: all };
}

function write(db, { creation, moves }, count = moves.length) {
  box.ok(`${creation} --db ${db}`);
  const [[lastSeq, time]] = box.sql("SELECT max(seq), recorded_at FROM events", db);
  let seq = lastSeq;
  const rows = moves.slice(0, count).flatMap(({ events }, index) => events.map(([type, data]) => `(1, ${++seq}, ${index + 2}, '${type}', ${type === "hole_scored" ? 2 : 1}, '${JSON.stringify(data)}', '${time}')`));
  if (count > 0) box.sql(`INSERT INTO events (game_id, seq, move, type, version, data, recorded_at) VALUES ${rows.join(", ")}`, db);
  box.ok(`verify --db ${db}`);
}

/** The last hundred moves of one game take turns with the first hundred of a copy. */
async function lastBesideFirst(db, game) {
  const starts = [game.moves.length - 100, 0];
  const servers = [];
  for (const [index, name] of [db, `early-${db}`].entries()) {
    write(name, game, starts[index]);
    servers.push(await startServer(box, `--port 0 --db ${name}`));
  }
  const times = [[], []];
  for (let turn = 0; turn < 100; turn++) {
    for (const [index, server] of servers.entries()) {
      const start = performance.now();
      await server.json("games/1/moves", { body: game.moves[starts[index] + turn].body });
      times[index].push((performance.now() - start) / 1000);
    }
  }
  await Promise.all(servers.map((server) => server.stop()));
  return times.map(median);
}

function largestMatch() {
  const [players, holes, rounds] = [range(1, 500).map((player) => `P${player}`), 99, 12];
  const lines = range(1, rounds).flatMap((round) => range(1, holes).map((hole) => [round, hole, ...players.map((_, index) => 1 + ((index + hole) % 6))]));
  box.write("largest.csv", [["Round", "Hole", ...players], ...lines].join("\n"));
  box.ok("new minigolf --scores largest.csv --db largest.db");
  const memory = peakMegabytes("verify --db largest.db");
  row("`verify`, the largest match: 594,000 scores", `${memory} MB`, "", "", verdict("< 1 GiB", memory < 1024));
}

export function undos() {
  for (const [what, ...games] of [["18,000 sales", () => sales(18_000), () => sales(1800)], ["86,400 scores", () => scores(400, 18, 12), () => scores(40, 18, 12)]]) {
    box.shell("rm -f undos-*");
    games.forEach((game, index) => {
      write(`undos-${index}.db`, withUndos(game()));
      box.ok(`dump -o undos-${index}.jsonl --db undos-${index}.db`);
    });
    for (const command of ["verify", "log", "replay", "export", "load"]) {
      const both = [0, 1].map((index) => `gamelog ${command} ${command === "load" ? `undos-${index}.jsonl --db undos-loaded-${index}.db` : `--db undos-${index}.db`}`);
      compare(`\`${command}\`, ${what} and an undo in ten moves`, ...timed(both, { prepare: () => box.shell("rm -f undos-loaded-*"), rounds: 15, runs: 1 }), 12);
    }
  }
}

export async function longGames() {
  compare("the 1,800th single sale through the server", ...(await lastBesideFirst("sales.db", sales(1800))), 1.3);
  compare("the last of 8,640 scores through the server", ...(await lastBesideFirst("hall.db", scores(120, 18, 4))), 1.3);
  const correct = (strokes) => `gamelog score P1 1 ${strokes} --round 1 --correct --db hall.db`;
  // Two scores take turns, so that each is a correction.
  box.exec("bash", ["-c", correct(1)]);
  const [scoring, , baseline] = timed([correct(2), correct(1), readingAndInserting("hall.db", 1)], { rounds: 60, runs: 1 });
  compare("`score` among 8,640 scores", scoring, baseline, 1.8);

  write("more-sales.db", sales(18_000));
  write("scores.db", scores(40, 18, 12));
  write("more-scores.db", scores(400, 18, 12));
  for (const [db, what] of [["sales.db", "18,000 single sales"], ["scores.db", "86,400 scores"]]) {
    for (const command of ["verify", "log", "replay"]) {
      compare(`\`${command}\`, ${what}`, ...timed([`gamelog ${command} --db more-${db}`, `gamelog ${command} --db ${db}`], { rounds: 15, runs: 1 }), 12);
    }
  }
  largestMatch();
}
