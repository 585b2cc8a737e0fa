// A hall of phones on loopback. Each does on the wire what its release's page does, and parses nothing.
import { range, Sandbox, sleep, until } from "../support/sandbox.js";
import { startServer } from "../support/server.js";
import { hallCommand } from "../support/wire.js";

const get = (path, token) => `GET /api/${path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${token}\r\n\r\n`;

/** It is sent what changes. */
function phoneOfToday(server, links, guest, hasMove) {
  const stream = server.raw(get(`room/view?player=Guest+Number+${guest}`, links.room.token));
  stream.on("data", (text) => text.includes('"move"') && hasMove());
}

/** It hears of an event, and fetches the game without its cards. */
function phoneOfRelease1(server, links, _guest, hasMove, seq) {
  const { token } = links.watch;
  const fetcher = server.raw(get("games/1?without=cards", token));
  fetcher.on("data", (text) => {
    fetcher.text = "";
    if (/"seeded":\w+}}$/.test(text)) hasMove();
  });
  server.stream(1, token, seq).on("data", (text) => text.includes("number_drawn") && fetcher.write(get("games/1?without=cards", token)));
}

/** `path` is the folder of the program. Gives a function that draws, and tells when the last phone had that. */
async function hall(path, phone) {
  const box = new Sandbox();
  box.env.PATH = `${path}:${process.env.PATH}`;
  box.shell(`gamelog ${hallCommand(box)} && gamelog draw`);
  const server = await startServer(box, "--port 0", "-n 4096");
  const links = await server.json("games/1/links");
  const seq = (await server.fetch("games/1")).headers.get("Last-Event-ID");
  const times = new Map();
  for (const guest of range(1, 300)) phone(server, links, guest, () => times.set(guest, performance.now()), seq);
  const allHaveIt = () => until(() => times.size === 300, "all phones");
  await allHaveIt();
  async function draw() {
    times.clear();
    const start = performance.now();
    await server.json("games/1/moves", { body: { command: "draw" } });
    await allHaveIt();
    return (Math.max(...times.values()) - start) / 1000;
  }
  return { draw, close: () => box.remove() };
}

/** The seconds from the host's request for each draw until the last phone has it, in turns with release 1. */
export async function timesToTheLastPhone(today, release1) {
  const halls = [await hall(today, phoneOfToday), await hall(release1, phoneOfRelease1)];
  const times = [[], []];
  for (let draws = 0; draws < 30; draws++) {
    for (const [index, { draw }] of halls.entries()) {
      await sleep(100);
      times[index].push(await draw());
    }
  }
  for (const { close } of halls) await close();
  return times;
}
