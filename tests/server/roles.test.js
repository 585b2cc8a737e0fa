// Who sees what, and for how long a link may write.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { root, scenario, until } from "../support/sandbox.js";
import { conforms } from "../support/schemas.js";
import { startServer } from "../support/server.js";

/** Read from the server's own tables, so that a new route is tried too. */
function everyRoute() {
  const folder = path.join(root, "src/server");
  const source = fs.readdirSync(folder).filter((name) => name.endsWith(".cpp")).map((name) => fs.readFileSync(path.join(folder, name), "utf8")).join("");
  const routes = [...source.matchAll(/\bRoute\{\s*"(\w+)",\s*"([^"]+)"[^;]*?Queue::(\w+)/g)];
  assert.equal(routes.length, source.match(/\bRoute\{/g).length);
  return routes.map(([, method, route, queue]) => ({ method, route: route.replace("ID", "1"), isStream: queue === "events" || queue === "view" }));
}

async function readStream(server, route, token) {
  const socket = server.raw(`GET /api/${route} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${token}\r\n\r\n`);
  await socket.says(/"error"|"number_drawn"|"drawn".*\n/);
  socket.destroy();
  return socket.text;
}

/** All that the token can get out of the route, in every form. */
async function readAll(server, { method, route, isStream }, token) {
  if (isStream) return readStream(server, route, token);
  const queries = method === "GET" ? ["", "at=4", "without=cards", ...["text", "csv", "markdown", "html"].map((format) => `format=${format}`)] : [""];
  let text = "";
  for (const query of queries) {
    const body = method === "GET" ? undefined : { command: "sell", cards: ["9"], by: "Piero" };
    const response = await server.fetch(`${route}?card=1&count=1&typed=1&by=Piero&${query}`, { token, body });
    text += decodeURIComponent(response.headers.get("Gamelog-Notice") ?? "") + (await response.text());
  }
  return text;
}

scenario("on every route, only the host sees the takings, the sellers and what was paid", async (box) => {
  box.play("cards --count 30 --seed roles -o stock.csv", "new tombola --stock stock.csv --price 2 --pot 37%");
  box.play("sell 1-3 --to Anna --by Mariangela --paid 7654.32", "sell 4 --paid 0", "sell 5 --paid 876.54", "unsell 5", "sell 6 --by Piero");
  box.play("rematch --ahead --unsold", "draw");
  const server = await startServer(box);
  const secrets = /Mariangela|\b(7654[.,]?32|7656[.,]?32|876[.,]?54|255144|3700)\b|37%|agreed_cents|refund_cents/;
  const tillMembers = /takings|paid_cents|"seller":|gift/i;
  const routes = everyRoute();
  for (const [role, { token }] of Object.entries(box.json("links"))) {
    for (const route of routes) {
      const text = await readAll(server, route, token);
      assert.doesNotMatch(text, secrets, `${role} ${route.route}`);
      if (role !== "seller" || route.route !== "door") assert.doesNotMatch(text, tillMembers, `${role} ${route.route}`);
    }
  }
  const toHost = [];
  for (const route of routes.filter(({ method }) => method === "GET")) {
    if (secrets.test(await readAll(server, route, server.hostToken))) toHost.push(route.route);
  }
  for (const route of ["games/1", "games/1/events", "games/1/export", "games/1/view", "games/1/evening"]) assert.ok(toHost.includes(route), route);

  const { room, seller } = box.json("links");
  const game = await server.json("games/1", room);
  conforms(game, "game.schema.json");
  assert.deepEqual([game.pot_cents, game.cards.length, game.drawn.length], [283283, 5, 1]);
  const stream = server.stream(1, room.token);
  await until(() => stream.events().length === box.json("log").length);
  for (const { id, ...event } of stream.events()) {
    conforms(event, "event.schema.json");
    assert.equal(id, event.seq);
  }

  const { events } = await server.json("games/2/moves", { token: seller.token, body: { command: "sell", cards: ["1"], by: "Piero" } });
  assert.deepEqual(events.find(({ type }) => type === "sale_recorded").data.cards, [{ card: "1", paid_cents: 200 }]);
  assert.doesNotMatch(JSON.stringify(events), /pot_share/);
  assert.equal((await server.json("door?by=Piero", seller)).takings_cents, 400);
});

scenario("a scorer's link only reads once its match has been over for an hour, or its rematch is started", async (box) => {
  box.play("new minigolf A B --rules club --holes 1", "score A 1 2", "score B 1 3");
  const server = await startServer(box);
  const scoring = (game, strokes) => [`games/${game}/moves`, { token: box.json(`links --game ${game}`).scorer.token, body: { command: "score", player: "B", hole: 1, strokes: [strokes], correct: true } }];
  async function assertOnlyReads(game) {
    const [route, { token, body }] = scoring(game, 1);
    await server.refuses(route, { token, body }, "forbidden");
    const { move } = await server.json(`games/${game}`, { token });
    await server.refuses(route, { token, body: { command: "undo", if_move: move } }, "forbidden");
    assert.equal((await server.json("session", { token })).reads_only, true);
  }
  box.age(1, "50 minutes");
  await server.json(...scoring(1, 4));
  box.age(1, "20 minutes");
  await assertOnlyReads(1);

  box.play("new minigolf A B --rules club --holes 1", "rematch --ahead");
  await server.json(...scoring(2, 4));
  box.ok("score A 1 2 --game 3");
  await assertOnlyReads(2);
});

scenario("the host's link is on 127.0.0.1 whatever the address, has no code, and can be revoked", async (box) => {
  box.ok("new bingo");
  const { room } = box.json("links");
  const server = await startServer(box, "--port 0 --host 127.0.0.2");
  assert.equal(server.link.hostname, "127.0.0.1");
  await server.process.says(/\n.*\n.*\n/);
  assert.doesNotMatch(server.process.out, /[█▄▀]/);
  assert.equal((await fetch(`http://127.0.0.2:${server.link.port}/api/games/1`, { headers: { Authorization: `Bearer ${room.token}` } })).status, 200);

  assert.equal(box.json("links --host").host.token, server.hostToken);
  const stream = server.stream(1);
  await stream.reaches(2);
  const { token } = box.json("links --rotate --host").host;
  await server.refuses("games", {}, "no_token");
  await until(() => stream.closed);
  assert.equal((await server.json("games", { token })).length, 1);
  assert.deepEqual(box.json("links").room, room);
});
