// What a seller's token may do.
import assert from "node:assert/strict";
import { conformsTo } from "../support/schemas.js";
import { range, scenario } from "../support/sandbox.js";
import { startServer } from "../support/server.js";

async function openDoor(box) {
  box.ok("cards --count 30 -o stock.csv");
  box.ok("new tombola --no-board --stock stock.csv --price 2 --price 6=10");
  const server = await startServer(box);
  const { token } = box.json("links").seller;
  const as = (by, command, cards, more) => ({ token, body: { command, cards, by, ...more } });
  const door = async (by) => conformsTo("door", await server.json(`door?by=${by}`, { token }));
  return { server, token, as, door };
}

scenario("a seller sells under a name and at the price, and makes no other move", async (box) => {
  const { server, token, as, door } = await openDoor(box);
  const sale = { ...as("Maria", "sell", ["1-8"], { to: "Anna" }), headers: { "Idempotency-Key": "k" } };
  await Promise.all(range(1, 4).map(() => server.json("games/1/moves", sale)));
  const costs = range(1, 30).map((cards) => 1000 * Math.floor(cards / 6) + 200 * (cards % 6));
  assert.deepEqual(await door("maria"), {
    seller: "Maria", cards: 8, takings_cents: 1400, currency: null,
    game: { id: 1, name: null, kind: "tombola", stock: 30, numbered: true, prices: box.json("show").prices, costs },
    latest_sale: { cards: range(1, 8).map(String), ranges: "1–8", player: "Anna", paid_cents: 1400, move: 2 },
  });
  for (const more of [{ paid: "0" }, { late: true }, { by: null }]) await server.refuses("games/1/moves", as("Maria", "sell", ["9"], more), "forbidden");
  for (const command of ["join", "prizes", "claim", "draw", "void", "undo"]) await server.refuses("games/1/moves", { token, body: { command, if_move: 2 } }, "forbidden");
  for (const { token: other } of [box.json("links").scorer, box.json("links").room]) await server.refuses("games/1/moves", { ...as("Maria", "sell", ["9"]), token: other }, "forbidden");
  assert.equal(box.json("show").move, 2);

  const rivals = await Promise.all(["Maria", "Piero"].map((by) => server.fetch("games/1/moves", as(by, "sell", ["9"]))));
  assert.deepEqual(rivals.map(({ status }) => status).sort(), [200, 409]);
  box.ok("draw");
  assert.equal((await server.json("games/1/moves", sale)).move, 2);
  box.ok("links --rotate");
  await server.refuses("door", { token }, "no_token");
});

scenario("a seller takes back only their latest sale, whole, and before the opening", async (box) => {
  const { server, as, door } = await openDoor(box);
  for (const [by, cards] of [["Maria", "10-11"], ["Maria", "2-3"], ["Piero", "4"]]) await server.json("games/1/moves", as(by, "sell", [cards]));
  for (const [by, cards] of [["Maria", "10-11"], ["Maria", "2"], ["Maria", "2-4"], ["Piero", "2-3"], ["Luca", "4"], [null, "4"]])
    await server.refuses("games/1/moves", as(by, "unsell", [cards]), "forbidden");
  await server.json("games/1/moves", as("MARIA", "unsell", ["3", "02"]));
  assert.deepEqual([(await door("Maria")).takings_cents, (await door("Maria")).latest_sale.cards], [400, ["10", "11"]]);
  box.ok("draw");
  for (const move of [as("Piero", "unsell", ["4"]), as("Piero", "sell", ["5"])]) await server.refuses("games/1/moves", move, "draw_open");
  box.ok("end");
  box.ok("rematch --price 1");
  await server.refuses("games/2/moves", as("Piero", "unsell", ["4"]), "forbidden");
  assert.equal(box.json("verify --all").ok, true);
});

scenario("sales go to the evening's earliest game whose draw is not open", async (box) => {
  const { server, token, as, door } = await openDoor(box);
  await server.json("games/1/moves", as("Maria", "sell", ["1"]));
  box.ok("backup copy.db");
  const gameAfter = async (move) => (box.ok(move), (await door("Maria")).game?.id);
  assert.equal(await gameAfter("rematch --ahead --unsold"), 1);
  assert.equal(box.json("links --game 2").seller.token, token);
  await server.refuses("games/2/moves", as("Maria", "sell", ["2"]), "forbidden");
  await server.json("games/1/moves", as("Maria", "sell", ["2"]));
  assert.equal(await gameAfter("draw"), 2);
  await server.refuses("games/1/moves", as("Maria", "sell", ["3"]), "forbidden");
  await server.json("games/2/moves", as("Maria", "sell", ["1-6"]));
  assert.deepEqual([(await door("Maria")).takings_cents, box.json("show").id], [1400, 1]);
  assert.deepEqual([await gameAfter("void --game 2"), await gameAfter("rematch --ahead --new-evening")], [undefined, undefined]);
  await server.refuses("games/3/moves", as("Maria", "sell", ["2"]), "forbidden");
  assert.equal(await gameAfter("restore copy.db"), 1);
});
