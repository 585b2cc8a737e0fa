// The server must follow the file that has the database's name, however it got there.
import assert from "node:assert/strict";
import fs from "node:fs";
import { drawEach, scenario, until } from "../support/sandbox.js";
import { startServer } from "../support/server.js";

const post = (server, number) => server.json("games/1/moves", { body: { command: "draw", number } });

const ways = {
  "gamelog restore": "gamelog restore copy.db",
  "the sqlite3 shell": "sqlite3 -cmd '.timeout 10000' games.db '.restore copy.db'",
  cp: "cp copy.db games.db",
  mv: "mv copy.db games.db",
};

for (const mode of ["delete", "wal"]) {
  for (const [way, script] of Object.entries(ways)) {
    scenario(`no move is lost, and no stream goes stale, after a restore by ${way} (journal mode ${mode})`, async (box) => {
      box.ok("new tombola --bag");
      box.ok("draw 1");
      box.sql(`PRAGMA journal_mode = ${mode}`);
      const server = await startServer(box);
      box.shell("sqlite3 -cmd '.timeout 10000' games.db '.backup copy.db'");
      const stream = server.stream(1);
      for (const number of [2, 3]) await post(server, number);
      await stream.reaches(box.json("log").length);
      assert.deepEqual((await server.json("games/1")).drawn, [1, 2, 3]);
      await until(() => !box.exists("games.db-wal"), "the server to let go of the write-ahead log");

      box.shell(script);
      drawEach(box, [50, 51]);
      assert.deepEqual((await server.json("games/1")).drawn, [1, 50, 51]);
      await until(() => stream.closed, "the outdated stream to end");
      await post(server, 77);
      assert.deepEqual(box.json("show").drawn, [1, 50, 51, 77]);
      const again = server.stream(1);
      await again.reaches(box.json("log").length);
      assert.deepEqual(again.events().flatMap((event) => event.data.number ?? []), [1, 50, 51, 77]);
      box.ok("verify --all");
    });
  }
}

scenario("a database that is removed is no longer served, and a new one is", async (box) => {
  box.ok("new tombola --bag");
  const server = await startServer(box);
  await post(server, 1);
  fs.rmSync(box.db);
  await server.refuses("games/1/moves", { body: { command: "draw", number: 2 } }, "no_such_game");
  box.ok("new tombola --bag");
  await post(server, 3);
  assert.deepEqual(box.json("show").drawn, [3]);
});

scenario("links outlast a restore, and a revoked one stays revoked", async (box) => {
  box.ok("new tombola --bag");
  const revoked = box.json("links").watch.token;
  box.ok("backup copy.db");
  const token = box.json("links --rotate").watch.token;
  const server = await startServer(box);
  box.ok("restore copy.db");
  await server.json("games/1", { token });
  await server.refuses("games/1", { token: revoked }, "no_token");
  await server.stop();
  assert.equal((await startServer(box)).hostToken, server.hostToken);
});

scenario("the server's folded game is not used once a restore has put other events at the same seq", async (box) => {
  box.ok("new tombola Anna --bag");
  box.ok("draw 1");
  box.ok("backup other.db");
  box.ok("draw 3 --db other.db");
  const server = await startServer(box);
  const draw = (number) => ["games/1/moves", { body: { command: "draw", number } }];
  await server.json(...draw(2));
  box.ok("restore other.db");
  await server.json(...draw(2));
  await server.refuses(...draw(3), "already_drawn");
  await server.json(...draw(4));
  box.ok("undo");
  await server.json(...draw(4));
  assert.deepEqual(box.json("show").drawn, [1, 3, 2, 4]);
  box.ok("verify");
});
