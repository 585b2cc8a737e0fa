// Selling, when the server is slow or away.
import assert from "node:assert/strict";
import { consoleOf, fillIn, inBrowser, laptop, picture, press, sees, sell, sellerCalled, step } from "../support/browser.js";
import { grid, range, until, writeStock } from "../support/sandbox.js";
import { startServer } from "../support/server.js";

const newGame = (box, options) => box.ok(`new tombola --stock ${writeStock(box, range(1, 30).map(() => grid))} ${options}`);
const receiptsOn = (page) => page.locator(".receipt").evaluateAll((all) => all.map((each) => (each.querySelector("p") ?? each).textContent));
const holders = (box) => box.json("show").cards.map(({ card, player }) => `${card} ${player}`);

async function showsReceipts(page, ...texts) {
  const fits = (shown) => shown.length === texts.length && texts.every((text, index) => shown[index].startsWith(text));
  await until(async () => fits(await receiptsOn(page)), texts.join(" / "));
}

inBrowser("every sale that is made while the server is down is stored, or refused by name", async ({ box, server, open }) => {
  newGame(box, "--price 2€ --price 6=10");
  const phone = await sellerCalled("Maria", open, box.json("links").seller.path);
  await server.stop("SIGKILL");
  box.ok("sell 25 --to Ugo");
  for (const sale of [[12, 17, "Anna"], [24, 25, "Carla"], [18, 23, "Bruno"], [18, 23, "Bruno"]]) await sell(phone, ...sale);
  await showsReceipts(phone, "Not stored yet: 18-23 · Bruno · €10.00.", "Not stored yet: 24-25 · Carla · €4.00.", "Not stored yet: 12-17 · Anna · €10.00.");
  await picture(phone, "door-offline");

  await startServer(box, `--port ${server.link.port}`);
  const refusal = "Not sold: 24-25 · Carla · €4.00. Card 25 is already sold to Ugo";
  await showsReceipts(phone, "18-23 · Bruno: 6 cards sold. To pay: €10.00", refusal, "12-17 · Anna: 6 cards sold. To pay: €10.00");
  assert.deepEqual(holders(box), [...range(12, 17).map((card) => `${card} Anna`), ...range(18, 23).map((card) => `${card} Bruno`), "25 Ugo"]);
  await sees(phone, "€20.00 · 12 cards");
  await picture(phone, "door-back");

  // Carla's money is in the tin, so her refusal outlasts the next sale and a reload.
  await sell(phone, 1);
  await showsReceipts(phone, "1: 1 card sold. To pay: €2.00", refusal);
  await phone.reload();
  await sees(phone, "1 · €2.00");
  await press(phone, "I have read this");
  await press(phone, "Cancel sale");
  await showsReceipts(phone, "1: Cancelled. To give back: €2.00");
});

inBrowser("a sale that waited while the price changed says both amounts", async ({ box, server, open }) => {
  newGame(box, "--price 2");
  const phone = await sellerCalled("Maria", open, box.json("links").seller.path);
  await server.stop("SIGKILL");
  box.ok("prizes --price 3");
  await sell(phone, 1, 2, "Anna");
  await startServer(box, `--port ${server.link.port}`);
  await showsReceipts(phone, "1-2 · Anna: 2 cards sold. To pay: 6.00\nThe price has changed: this phone had said 4.00.");
});

inBrowser("a receipt leaves out what the cartellone's holder pays, and adds what a prepared game charges", async ({ box, open }) => {
  newGame(box, "--price 2 --board Nonna");
  const phone = await sellerCalled("Maria", open, box.json("links").seller.path);
  await sell(phone, 1, "", "Anna");
  await showsReceipts(phone, "1 · Anna: 1 card sold. To pay: 2.00");
  assert.equal(box.json("show").takings_cents, 1400);
  await sees(phone, "1 · Anna · 2.00");
  await press(phone, "Cancel sale");
  await showsReceipts(phone, "1 · Anna: Cancelled. To give back: 2.00");

  for (const move of ["sell 9", "rematch --ahead --price 3"]) box.ok(move);
  await sell(phone, 2, "", "Bruno");
  await sees(phone, /2 · Bruno: 1 card sold\. To pay: 2\.00\s+Game 2 .*Bruno pays 3\.00/);
  await sees(phone, "5.00 · 2 cards");
});

inBrowser("the host's sales that wait each keep their own line", async ({ box, server, open }) => {
  newGame(box, "--price £2");
  const host = await open(consoleOf(server), laptop);
  await step(host, "Sell");
  await host.route("**/moves?*", (route) => route.abort());
  for (const [cards, buyer] of [["1-3", "Anna"], ["3 4", "Bruno"]]) {
    await fillIn(host, { "Cards, or a range from-to": cards, "Buyer (optional)": buyer });
    await Promise.all([host.waitForResponse("**/labels?*"), press(host, "Sell")]);
  }
  await showsReceipts(host, "Not stored yet: 3 4 · Bruno · £4.00.", "Not stored yet: 1-3 · Anna · £6.00.");
  await host.unroute("**/moves?*");
  await showsReceipts(host, "Not sold: 3 4 · Bruno · £4.00.", "1-3 · Anna: 3 cards sold. To pay: £6.00");
  await sees(host, "Card 3 is already sold to Anna");
  await picture(host, "console-receipts");
  assert.deepEqual(holders(box), ["1 Anna", "2 Anna", "3 Anna"]);
});

inBrowser("the host's receipt has a line of its own for the cartellone", async ({ box, server, open }) => {
  newGame(box, "--price 2 --board Nonna");
  const host = await open(consoleOf(server), laptop);
  await step(host, "Sell");
  for (const [control, receipt] of [
    ["Sell", "5: 1 card sold. To pay: 2.00\nTo pay for the cartellone: 12.00."],
    ["Cancel sale", "5: Cancelled. To give back: 2.00\nTo give back for the cartellone: 12.00."],
  ]) {
    await fillIn(host, { "Cards, or a range from-to": 5 });
    await press(host, control);
    await showsReceipts(host, receipt);
  }
});
