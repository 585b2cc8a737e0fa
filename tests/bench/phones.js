// A hall of phones on loopback. Each does on the wire what a guest's page does, and parses nothing.
import { range, Sandbox, sleep, until } from "../support/sandbox.js";
import { startServer } from "../support/server.js";
import { hallCommand } from "../support/wire.js";

/** Gives a function that draws, and tells when the last of so many phones had that. */
async function hall(phones) {
  const box = new Sandbox();
  box.play(hallCommand(box), "draw");
  const server = await startServer(box, "--port 0", "-n 4096");
  const { token } = (await server.json("games/1/links")).room;
  const times = new Map();
  for (const guest of range(1, phones)) {
    const stream = server.raw(`GET /api/room/view?player=Guest+Number+${guest} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${token}\r\n\r\n`);
    stream.on("data", (text) => text.includes('"move"') && times.set(guest, performance.now()));
  }
  const allHaveIt = () => until(() => times.size === phones, "all phones");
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

/** The seconds from the host's request for each draw until the last phone has it: with 300 phones, and in turns with one. */
export async function timesToTheLastPhone() {
  const halls = [await hall(300), await hall(1)];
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
