// A whole evening from the pages alone.
import assert from "node:assert/strict";
import { assertBoardFits, fillIn, handset, inBrowser, laptop, picture, press, printed, projector, sees, sell, sellerCalled, showsMarks, showsRow, step, unfold } from "../support/browser.js";
import { drawEach, grid, otherGrid, range, sleep, until, writeStock } from "../support/sandbox.js";

async function callBalls(host, balls, { opens = false } = {}) {
  for (const ball of balls) await host.getByLabel("Ball from the bag").pressSequentially(`${ball}\n`);
  if (opens) await press(host, "Open the draw");
  await sees(host, new RegExp(`Takes back: Call \\d+: ${balls.at(-1)}`));
}

async function claim(host, cards) {
  await fillIn(host, { "Every card that called": cards });
  await press(host, "Award the prize");
}

const [ambo, rest] = [grid.flat().filter(Boolean).slice(0, 2), grid.flat().filter(Boolean).slice(2)];

inBrowser("three games with two sellers, from the first form to the minutes", async ({ box, server, open }) => {
  const host = await open(server.link.href, laptop);
  await host.getByRole("button", { name: "Start" }).waitFor();
  assert.equal(await host.locator("form :is(input, select, textarea, button):visible").count(), 4);
  await picture(host, "evening-home");
  await fillIn(host, { "Name of the game (optional)": "Prima" });
  for (const part of ["Cards", "Price, pot and prizes", "Bag, claims, ties and rows"]) await unfold(host, part);
  await host.getByLabel("File of printed cards").setInputFiles(box.file(writeStock(box, range(1, 24).map((card) => (card % 6 === 1 ? grid : otherGrid)))));
  await press(host, "Add a bundle");
  await fillIn(host, { "Leave the cartellone out": true, "Price of a card": 2, "Cards in a bundle": 6, "Price of the bundle": 10, Pot: "50%" });
  await fillIn(host, { Prizes: "late", "A row that has won": "next", "Numbers come from a real bag": true });
  for (const row of [3, 2, 1]) await host.getByRole("button", { name: "Remove this prize" }).nth(row).press("Enter");
  for (const [row, value] of ["a ham", "100%"].entries()) await host.getByLabel("Value").nth(row).fill(value);
  await picture(host, "evening-setup");
  await press(host, "Start");
  for (const text of ["2.00 a card · 6 for 10.00", "goods go by lot", "For players"]) await host.getByText(text).locator("visible=true").waitFor();
  await picture(host, "evening-prepare");
  const board = await open(await host.getByRole("link", { name: "Open the board" }).getAttribute("href"), projector, { device: host });
  await board.setViewportSize(projector);

  await step(host, "Sell");
  const door = await host.getByRole("link", { name: "For sellers" }).getAttribute("href");
  const [maria, piero] = [await sellerCalled("Maria", open, door), await sellerCalled("Piero", open, door)];
  await sees(maria, "2.00 a card · 6 for 10.00");
  await sell(maria, 1, 6, "Anna");
  await sees(maria, "6 cards sold. To pay: 10.00");
  await sell(piero, 6, 8, "Bruno");
  await sees(piero, "Not sold: 6-8 · Bruno · 6.00. Card 6 is already sold to Anna");
  await picture(piero, "door-refused");
  await sell(piero, 7, 8, "Bruno");
  await sees(piero, "2 cards sold. To pay: 4.00");
  await sell(maria, 21);
  await sees(maria, "21: 1 card sold. To pay: 2.00");
  await sees(maria.locator(".last-sale"), "21 · 2.00");
  await press(maria, "Cancel sale");
  await sees(maria, "Cancelled. To give back: 2.00");
  await sees(maria, "10.00 · 6 cards");
  await picture(maria, "door");
  await fillIn(host, { "Cards, or a range from-to": 13, "Buyer (optional)": "Don Luigi", "Paid, if not the price": 0 });
  await press(host, "Sell");
  for (const row of ["Maria | 6 | 10.00", "Piero | 2 | 4.00", "(no name) | 1 | 0.00"]) await showsRow(host, row);
  await sees(host, "7.00 (50% of the sales)");
  await picture(host, "evening-sell");

  await step(host, "Call");
  await callBalls(host, ambo, { opens: true });
  await sees(maria, "Sales are closed");
  await claim(host, "1 7 13");
  await sees(board, "3 cards tie:");
  await assertBoardFits(board, "board-tied");
  await picture(host, "evening-tie");
  await press(host, "Let the program draw lots");
  await sees(board, "by lot among 3");
  await assertBoardFits(board, "board-lot");

  await step(host, "Prepare");
  await unfold(host, "Set up the next game");
  await fillIn(host, { "Name of the game (optional)": "Seconda" });
  await picture(host, "evening-ahead");
  await press(host, "Prepare it ahead");
  await sees(host, /^waiting$/);
  await step(host, "Call");
  assert.ok(await host.getByLabel("Ball from the bag").isDisabled());
  await sees(piero, "Seconda");
  await sell(piero, 1, 6, "Carla");
  await sees(piero, "14.00 · 8 cards");
  await showsMarks(board, ".numbers", 2);
  await host.getByRole("link", { name: "Back to “Prima”" }).click();
  await host.getByRole("heading", { name: "Prima" }).waitFor();
  await step(host, "Call");
  await callBalls(host, rest);
  await claim(host, "1 7");
  await press(host, "Share the prize");
  await sees(board, "Game 1: finished");
  await step(host, "Pay out");
  await showsRow(host, "Prima | 14.00 | 7.00");
  await picture(host, "evening-pay-out");

  await host.getByRole("link", { name: "Open “Seconda”" }).click();
  await press(host, "Start this game");
  await board.getByRole("heading", { name: "Seconda" }).waitFor();
  await until(() => host.getByLabel("Ball from the bag").isEnabled());
  await callBalls(host, ambo, { opens: true });
  await press(host, "Add a shop-bought card");
  await fillIn(host, { "Whose shop-bought card?": "Zia Pina", "Its numbers, as they are read out": ambo.join(" ") });
  await claim(host, "1");
  await sees(board, "Zia Pina");
  assert.equal(await host.getByRole("button", { name: "Let the program draw lots" }).count(), 0);
  await fillIn(host, { "Who won the lots drawn by hand?": "Zia Pina" });
  await picture(host, "evening-shop");
  await press(host, "Award it to this one");
  await sees(board, "by lot among 2");
  await callBalls(host, rest);
  await claim(host, "1");
  await sees(host, "Winner: Carla");
  await step(host, "Pay out");
  await showsRow(host, "Zia Pina | ambo | a ham");
  await fillIn(host, { "Name of the game (optional)": "Terza", "The cards": "charged", "Price of the bundle": 8 });
  await press(host, "Rematch");
  await showsRow(host, "Piero | 6 | 8.00");
  await sees(maria, "6 for 8.00");
  await sell(maria, 19);
  await showsRow(host, "Maria | 1 | 2.00");
  await step(host, "Pay out");
  await unfold(host, "End or void this game");
  await fillIn(host, { "Why (optional)": "The lights went out" });
  await press(host, "Void game");
  await showsRow(host, "Terza (voided) | 0.00 | 0.00");
  await press(host, "Undo");
  for (const row of ["Total | 34.00 | 12.00", "Maria | 7 | 12.00", "Piero | 14 | 22.00"]) await showsRow(host, row);
  await press(host, "Verify");
  await sees(host, "The record is sound.");
  await picture(host, "evening-verified");
  const minutes = await printed(host, "Print the minutes");
  await sees(minutes, "Takings: 34.00. Prizes: 12.00. Balance: 22.00.");
  assert.equal(await minutes.locator("th").first().evaluate((cell) => getComputedStyle(cell).color), "rgb(255, 255, 255)");
  await picture(minutes, "evening-minutes");

  await host.getByRole("link", { name: "All games" }).click();
  await until(async () => (await host.locator(".evening a").allTextContents()).join() === "Prima,Seconda,Terza");
  assert.match(await host.locator(".evening h3").textContent(), /\d{4}/);
  assert.equal(box.json("verify --all").ok, true);
});

inBrowser("a sale whose answer is lost counts once, also over a reload, and a revoked link keeps it", async ({ box, open }) => {
  box.ok(`new tombola --no-board --price 2 --stock ${writeStock(box, [grid, otherGrid])}`);
  const phone = await sellerCalled("Maria", open, box.json("links").seller.path);
  await phone.route("**/moves?*", (route) => route.fetch().then(() => route.abort()).catch(() => {}));
  await fillIn(phone, { Card: 1 });
  await phone.getByRole("button", { name: "Sell", exact: true }).dblclick();
  await until(() => box.json("show").cards.length === 1);
  await sees(phone, "Not stored yet: 1 · 2.00.");
  await phone.reload();
  await sees(phone, "Not stored yet: 1 · 2.00.");
  const { path } = box.json("links --rotate").seller;
  await sees(phone, "revoked");
  await phone.unroute("**/moves?*");
  await phone.goto(new URL(path, phone.url()).href);
  for (const text of ["1 card sold. To pay: 2.00", "2.00 · 1 card"]) await sees(phone, text);
  assert.equal(box.json("show").move, 2);
});

inBrowser("a lot that the program draws by itself shows the tied cards first, also as a game's last prize", async ({ box, open }) => {
  box.ok(`new tombola --no-board --ties lot --prize ambo=ham --stock ${writeStock(box, range(1, 24).map(() => grid))}`);
  for (const move of ["sell 1-24 --to Anna", "rematch --ahead --unsold"]) box.ok(move);
  const { path } = box.json("links").room;
  const [board, phone] = [await open(path, projector), await open(path, handset)];
  await phone.getByLabel("Your name").selectOption("Anna");
  drawEach(box, ambo);
  for (const page of [board, phone]) await sees(page, "24 cards tie:");
  assert.deepEqual([await board.getByText("Anna").count(), await phone.getByText("You won").count()], [0, 0]);
  await assertBoardFits(board, "board-large-lot");
  await sees(board, `Card ${box.json("show --game 1").wins[0].card} · by lot among 24`);
  await sees(phone, "You won");
});

inBrowser("the space bar draws only while calling, and a step outlasts a reload", async ({ box, server, open }) => {
  box.ok("new tombola Anna");
  const host = await open(`${server.link.href}&game=1`, laptop);
  await step(host, "Pay out");
  await host.reload();
  await sees(host, "The whole evening");
  await host.keyboard.press("Space");
  await sleep(500);
  assert.equal(box.json("show").move, 1);
  await step(host, "Call");
  await host.keyboard.press("Space");
  await showsMarks(host, ".numbers", 1);
});
