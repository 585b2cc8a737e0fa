import assert from "node:assert/strict";
import { range, scenario, until } from "../support/sandbox.js";
import { startServer } from "../support/server.js";

const MiB = 2 ** 20;
const headers = (path, token, framing) => `POST /api/${path} HTTP/1.1\r\nAuthorization: Bearer ${token}\r\n${framing}\r\n\r\n`;
const padded = (text, size) => ({ base64: Buffer.from(text.padEnd(size)).toString("base64") });

scenario("the host uploads as large a file as the command line reads", async (box) => {
  const server = await startServer(box);
  const cards = box.ok("cards --format json");
  await server.json("games", { body: { kind: "tombola", stock: padded(cards, 64 * MiB) } });
  assert.equal(box.json("show").stock, 6);
  await server.refuses("games", { body: { kind: "tombola", stock: padded(cards, 64 * MiB + 1) } }, "over_limit");
  assert.deepEqual((await server.json("import", { body: { files: [padded("Name,1,2\nAnna,2,3\n", 2 * MiB)] } })).added, [2]);
  await server.json("games/1/moves", { body: { command: "rematch", ahead: true, stock: padded(box.ok("cards --format json"), 2 * MiB) } });

  const body = '{"kind":"bingo"}'.padEnd(2 * MiB);
  await server.raw(`${headers("games", server.hostToken, "Transfer-Encoding: chunked")}200000\r\n${body}\r\n0\r\n\r\n`).says(/^HTTP\/1.1 200/);
});

scenario("a body past its sender's limit is refused from the headers alone", async (box) => {
  box.ok("new minigolf A");
  const server = await startServer(box);
  const { token } = box.json("links").scorer;
  for (const [path, sender, limit] of [
    ["games", server.hostToken, 96],
    ["import", server.hostToken, 96],
    ["games/1/moves", server.hostToken, 96],
    ["games/1/resume", server.hostToken, 1],
    ["games/1/moves", token, 1],
    ["import", token, 1],
    ["games", "unknown", 1],
  ]) {
    await server.raw(headers(path, sender, `Content-Length: ${limit * MiB + 1}`)).says(RegExp(`^HTTP/1.1 413[^]*\\(${limit} MiB\\)`));
  }
  await server.raw(`${headers("games", server.hostToken, "Transfer-Encoding: chunked")}6000001\r\n`).says(/^HTTP\/1.1 413[^]*96 MiB/);
});

scenario("two uploads run at once, and keep no move waiting", async (box) => {
  box.ok("new minigolf A");
  const server = await startServer(box);
  const uploads = range(1, 5).map(() => server.raw(headers("import", server.hostToken, `Content-Length: ${96 * MiB}`)));
  await until(() => uploads.filter((upload) => upload.text.includes('"busy"')).length === 3, "all but two to be refused");
  assert.equal((await server.json("games/1/moves", { body: '{"command":"hit"}'.padEnd(MiB) })).move, 2);
});

scenario("a sender who asks first is told to go on, unless its HTTP has no such word", async (box) => {
  box.ok("new minigolf A");
  const server = await startServer(box);
  const move = '{"command":"hit"}';
  const asking = headers("games/1/moves", server.hostToken, `Expect: 100-continue\r\nContent-Length: ${move.length}`);
  await server.raw(asking + move).says(/^HTTP\/1.1 100 Continue\r\n\r\nHTTP\/1.1 200/);
  await server.raw(asking.replace("HTTP/1.1", "HTTP/1.0") + move).says(/^HTTP\/1.1 200/);
  assert.equal(box.json("show").move, 3);
});
