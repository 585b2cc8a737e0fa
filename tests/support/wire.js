// What a real page is sent, in a hall and in a tournament. A test holds it to its targets, and the benchmark prints it.
import net from "node:net";
import { handset, sees, showsMarks } from "./browser.js";
import { range, seededRandom, sleep, sum, until } from "./sandbox.js";

/** Stands between a page and the server, and counts the bytes in both directions. */
async function meter(server) {
  const sockets = [];
  const proxy = net.createServer((near) => {
    const far = net.connect(Number(server.link.port), "127.0.0.1");
    sockets.push(far);
    near.on("error", () => {}).on("close", () => far.destroy()).pipe(far).on("error", () => {}).pipe(near);
  });
  await new Promise((resolve) => proxy.unref().listen(0, "127.0.0.1", resolve));
  const bytes = () => sum(sockets.map((socket) => socket.bytesRead + socket.bytesWritten));
  return {
    origin: `http://127.0.0.1:${proxy.address().port}`,
    /** The average of the steps, each of which ends once the page has been sent something. */
    async average(steps) {
      const before = bytes();
      for (const step of steps) {
        const last = bytes();
        await step();
        await until(() => bytes() > last + 10, "the page to be told");
      }
      await sleep(300);
      return Math.round((bytes() - before) / steps.length);
    },
  };
}

/** The command for 300 guests with six cards each, and a few printed ones still to sell. */
export function hallCommand(box) {
  box.write("guests.txt", ["Name", ...range(1, 300).map((guest) => `Guest Number ${guest}`)].join("\n"));
  box.ok("cards --first 2001 --seed hall -o stock.csv");
  return "new tombola --roster guests.txt -n 6 --stock stock.csv --pot 1000 --seed hall";
}

export async function bytesToAGuest({ box, server, open }) {
  box.ok(hallCommand(box));
  const { origin, average } = await meter(server);
  let phone;
  const opening = await average([
    async () => {
      phone = await open(origin + box.json("links").room.path, handset);
      await phone.getByLabel("Your name").selectOption("Guest Number 7");
      await sees(phone, "Guest Number 7 · Card");
    },
  ]);
  const sale = await average(range(2001, 2006).map((card) => () => box.ok(["sell", card, "--to", `Latecomer ${card}`])));
  const undo = await average(range(1, 6).map(() => () => box.ok("undo")));
  const draw = await average(range(1, 30).map(() => () => box.ok("draw")));
  await showsMarks(phone, ".numbers", 30);
  return { opening, sale, undo, draw };
}

export async function bytesToAScorer({ box, server, open }) {
  const random = seededRandom(5);
  const rows = range(1, 120).flatMap((player) =>
    range(1, 4).map((round) => [`Golfer Number ${player}`, `Class ${player % 4}`, player % 9, round, ...range(1, 18).map((hole) => (round < 4 || hole < 10 ? 1 + random(4) : ""))]),
  );
  box.write("open.csv", [["Name,Class,Handicap,Round", ...range(1, 18)], ...rows].join("\n"));
  box.ok("new minigolf --scores open.csv --par 2");
  const { origin, average } = await meter(server);
  const phone = await open(origin + box.json("links").scorer.path, handset);
  await phone.getByLabel("Golfer Number 1", { exact: true }).check();
  const scores = [];
  for (const player of range(2, 13)) scores.push(await average([() => box.ok(["score", `Golfer Number ${player}`, 10, 1 + random(7), "--round", 4])]));
  return { mostForAScore: Math.max(...scores) };
}
