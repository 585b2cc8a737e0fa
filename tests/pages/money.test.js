// Amounts on the pages: their currency, the price, and what is owed or leaves the till.
import assert from "node:assert/strict";
import { assertBoardFits, consoleOf, fillIn, handset, inBrowser, laptop, picture, press, printed, projector, rowsOf, sees, sell, sellerCalled, showsRow, step, unfold } from "../support/browser.js";
import { drawEach, grid, numbersOf, otherGrid, range, root, writeStock } from "../support/sandbox.js";

const stock = (box) => writeStock(box, [grid, ...range(2, 12).map(() => otherGrid)]);
const panel = (page, heading) => page.locator(".panel").filter({ has: page.getByRole("heading", { name: heading, exact: true }) });

async function assertAmountsCarry(currency, page) {
  const text = (await page.locator("body").innerText()).replace(/\s/g, " ");
  const amounts = [...text.matchAll(/(\S+ ?)?\b\d+\.\d\d\b/g)].map(([amount]) => amount);
  assert.ok(amounts.length > 0, text);
  assert.deepEqual(amounts.filter((amount) => !amount.includes(currency)), []);
}

inBrowser("every amount on every page carries the currency that the form gave", async ({ box, server, open }) => {
  const host = await open(server.link.href, laptop);
  for (const part of ["Cards", "Price, pot and prizes"]) await unfold(host, part);
  await host.getByLabel("File of printed cards").setInputFiles(box.file(stock(box)));
  await fillIn(host, { Currency: "chf", "Price of a card": "2.50", Pot: "80%" });
  await picture(host, "new-game-currency");
  await press(host, "Start");
  await sees(host, "CHF 2.50 a card");
  const { room, seller } = box.json("links");
  const door = await sellerCalled("Maria", open, seller.path);
  await sell(door, 1, 4, "Anna");
  await sees(door, "CHF 10.00 · 4 cards");
  await assertAmountsCarry("CHF", door);

  const [board, phone] = [await open(room.path, projector), await open(room.path, handset)];
  await phone.getByLabel("Your name").selectOption("Anna");
  drawEach(box, [1, 20]);
  await sees(phone, "You won: ambo · CHF 0.40");
  await sees(board, "Card 1 · CHF 0.40");
  for (const page of [board, phone]) await assertAmountsCarry("CHF", page);
  await assertBoardFits(board, "board-currency");
  for (const [name, text] of [["Prepare", "CHF 8.00 (80% of the sales)"], ["Sell", "CHF 10.00"], ["Call", "Card 1 · CHF 0.40"], ["Pay out", "CHF 9.60"]]) {
    await step(host, name);
    await sees(host, text);
    await assertAmountsCarry("CHF", host);
  }
  for (const label of ["Print the results", "Print the minutes"]) await assertAmountsCarry("CHF", await printed(host, label));
  await sees(await open(`${room.path}&lang=it`, projector), "0,40 CHF");

  box.ok("new tombola Ugo --prize ambo=€5");
  await host.goto(consoleOf(server, 2));
  await sees(host, "€5.00");
  await step(host, "Pay out");
  box.ok("draw --all");
  await sees(host, "-€5.00");
});

inBrowser("the form of prizes invents no currency, keeps money with goods, and can give a currency later", async ({ box, server, open }) => {
  box.ok(["new", "tombola", "Anna", "--pot", "1000", "--prize", "ambo=5", "--prize", "terna=300 + a ham", "--prize", "tombola=100% + a cake"]);
  const host = await open(consoleOf(server), laptop);
  await step(host, "Prepare");
  await unfold(host, "Pot and prizes");
  const prizes = () => box.json("show").prizes.map(({ amount_cents, goods }) => [amount_cents, goods]);
  await host.getByLabel("Value").first().fill("6");
  await picture(host, "console-terms");
  await press(host, "Save");
  await sees(host, "6.00");
  assert.deepEqual([box.json("show").currency, prizes()], [null, [[600, null], [30000, "a ham"], [100000, "a cake"]]]);

  await fillIn(host, { Currency: "£" });
  await press(host, "Save");
  await sees(host, "£300.00 + a ham");
  await host.getByLabel("Value").first().fill("7");
  await press(host, "Save");
  await sees(host, "£7.00");
  assert.deepEqual([box.json("show").currency, prizes()], ["£", [[700, null], [30000, "a ham"], [100000, "a cake"]]]);
});

inBrowser("the price changes until the first sale, and the next game's form follows it", async ({ box, server, open }) => {
  box.ok(`new tombola --stock ${stock(box)}`);
  const host = await open(consoleOf(server), laptop);
  const door = await sellerCalled("Maria", open, box.json("links").seller.path);
  await unfold(host, "Pot and prizes");
  await press(host, "Add a bundle");
  await fillIn(host, { "Price of a card": 3, "Cards in a bundle": 6, "Price of the bundle": 15 });
  await press(host, "Save");
  await sees(door, "3.00 a card · 6 for 15.00");
  await sell(door, 1, 7);
  await sees(door, "To pay: 18.00");
  await fillIn(host, { "Price of a card": 4 });
  await press(host, "Save");
  await sees(host, "Card 1 is sold, so the price is fixed");
  assert.deepEqual(box.json("show").prices.map(({ price_cents }) => price_cents), [1500, 300]);

  box.ok("draw");
  await panel(host, "Price, pot and prizes").getByLabel("Price of a card").waitFor({ state: "hidden" });
  await unfold(host, "Set up the next game");
  const next = panel(host, "Next game");
  assert.deepEqual([await next.getByLabel("The cards").inputValue(), await next.getByLabel("Price of a card").inputValue()], ["afresh", "3"]);
  await fillIn(host, { "Price of a card": "", "Cards in a bundle": "", "Price of the bundle": "" });
  await press(host, "Prepare it ahead");
  await sees(door, "0.00 a card");
});

inBrowser("voiding a game names what really leaves the till", async ({ box, server, open }) => {
  const host = await open(server.link.href, laptop);
  async function voidGame(game) {
    const takings = () => box.json("evening --game 1").takings_cents;
    const before = takings();
    await host.goto(consoleOf(server, game));
    await host.getByRole("heading", { name: `Game ${game}` }).waitFor();
    await step(host, "Pay out");
    await unfold(host, "End or void this game");
    await host.getByLabel("Why (optional)").press("Enter");
    await sees(host, `Game ${game}: voided`);
    return [host.asked.at(-1).match(/Takings of (\S+) leave the till/)?.[1], before - takings()];
  }
  for (const move of [`new tombola --price €2 --stock ${stock(box)}`, "sell 1-8", "end", "rematch", "sell 9"]) box.ok(move);
  assert.deepEqual(await voidGame(1), [undefined, 0]);
  assert.deepEqual(await voidGame(2), ["€18.00", 1800]);

  // The cards were paid for on one evening, and are played on the next.
  box.ok("rematch --game 2 --new-evening");
  assert.deepEqual(await voidGame(3), ["€18.00", 1800]);
});

inBrowser("a voided game owes nothing, on any page or on paper", async ({ box, server, open }) => {
  for (const move of [`new tombola --prize ambo=3.60 --prize tombola=9 --stock ${stock(box)}`, "sell 1 --to Anna"]) box.ok(move);
  drawEach(box, numbersOf(grid));
  const { path } = box.json("links").room;
  const [host, board, phone] = [await open(consoleOf(server), laptop), await open(path, projector), await open(path, handset)];
  await phone.getByLabel("Your name").selectOption("Anna");
  await sees(phone, "★ ambo, tombola");
  await showsRow(host, "Anna | ambo, tombola | 12.60");
  box.ok("void");
  for (const page of [host, board, phone]) await sees(page, "Game 1: voided");
  await sees(host, "Nobody is owed anything.");
  await showsRow(host, "Tombola · Game 1 (voided) | 0.00 | 0.00");
  for (const label of ["Print the results", "Print the minutes"]) {
    const report = await printed(host, label);
    await picture(report, `voided-${label.split(" ").at(-1)}`);
    await sees(report, "The game is voided");
    assert.deepEqual((await rowsOf(report)).filter((row) => /Anna.*[1-9]\.\d\d/.test(row)), [], label);
  }
  await step(host, "Call");
  for (const page of [host, phone]) assert.deepEqual(await page.locator(".prize-list dd").allTextContents(), ["", ""]);
  assert.deepEqual([await phone.getByText(/You won|★/).count(), await board.getByText("Anna").count()], [0, 0]);
});

inBrowser("the console says whether a cartellone that nobody holds plays, and it wins no stakes", async ({ box, server, open }) => {
  box.ok("new tombola Anna Bruno");
  const host = await open(consoleOf(server), laptop);
  await step(host, "Prepare");
  await sees(host, "The cartellone plays too");
  box.ok("prizes --pot 20");
  await sees(host, "A cartellone that nobody holds is out of play");
  box.ok("draw --all");
  await step(host, "Pay out");
  await sees(host, /^Winners?: /);
  const owed = (await rowsOf(panel(host, "Who is owed what"))).map((row) => row.split(" | "));
  assert.ok(owed.every(([name]) => ["Anna", "Bruno"].includes(name)), `${owed}`);
  assert.equal(owed.reduce((total, row) => total + Math.round(100 * row[2]), 0), 2000);
});

inBrowser("what a cartellone without a holder won under the old rules is owed to nobody", async ({ box, server, open }) => {
  box.ok(["load", `${root}tests/released/format-2.jsonl`]);
  assert.deepEqual(box.json("show --game 3").payouts.map(({ amount_cents }) => amount_cents), [7, 15]);
  const host = await open(consoleOf(server, 3), laptop);
  await step(host, "Pay out");
  assert.deepEqual(await rowsOf(panel(host, "Who is owed what")), [`${box.json("show --game 3").payouts[0].player} | ambo | 0.07`]);
});
