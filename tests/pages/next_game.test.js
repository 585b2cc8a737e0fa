// From one game of an evening to the next: what the room sees, and whose cards and prizes are whose.
import assert from "node:assert/strict";
import { assertBoardFits, consoleOf, handset, inBrowser, laptop, picture, press, projector, sees, sell, sellerCalled, showsCards, showsMarks, step, typeCards, unfold } from "../support/browser.js";
import { drawEach, grid, numbersOf, otherGrid, until, writeStock } from "../support/sandbox.js";

const room = (box) => box.json("links").room.path;
const showsGame = (page, title) => page.getByRole("heading", { name: title }).waitFor();
const countOf = (page, text) => page.getByText(text).count();

/** Card 1 wins it with `numbersOf(grid)`. */
function firstGame(box) {
  box.ok(`new tombola --name Prima --price 2 --prize tombola=21 --stock ${writeStock(box, [grid, otherGrid, otherGrid])}`);
  box.ok("sell 1 --to Anna");
}

inBrowser("the room stays on a finished game and its winner, until the host starts the prepared one", async ({ box, server, open }) => {
  firstGame(box);
  box.ok("rematch --ahead --name Seconda");
  const [board, phone, host] = [await open(room(box), projector), await open(room(box), handset), await open(consoleOf(server, 2), laptop)];
  await typeCards(phone, "1");
  await showsCards(phone, 1);
  host.agrees = false;
  await press(host, "Start this game");
  await until(() => host.asked.length === 1);
  assert.match(host.asked[0], /“Prima” is still being played/);

  drawEach(box, numbersOf(grid));
  box.ok("sell 2 --to Bruno --game 2");
  await sees(phone, "You won: tombola · 21.00");
  await board.reload();
  await board.locator(".wins").getByText("Anna").waitFor();
  for (const page of [board, phone]) await showsMarks(page, ".numbers", 15);
  await assertBoardFits(board, "board-stays");
  await picture(host, "console-waiting");

  await host.reload();
  await press(host, "Start this game");
  for (const page of [board, phone]) await showsGame(page, "Seconda");
  await showsCards(phone, 1);
  await showsMarks(board, ".numbers", 0);
  assert.deepEqual([host.asked.length, await countOf(phone, "You won"), await countOf(board, "Anna")], [1, 0, 0]);
  await host.getByRole("button", { name: "Start this game" }).waitFor({ state: "hidden" });
});

inBrowser("a prepared match is started in the same way, and one started too early is turned back from", async ({ box, server, open }) => {
  box.ok("new minigolf Anna Bruno --holes 1 --name Morning");
  const [board, host] = [await open(room(box), projector), await open(consoleOf(server), laptop)];
  await step(host, "Prepare");
  await unfold(host, "Set up the next game");
  await host.getByLabel("Name of the game").fill("Noon");
  await press(host, "Prepare it ahead");
  await sees(host, "stay on “Morning” until you start this game");
  await press(host, "Start this game");
  await showsGame(board, "Noon");
  await host.getByRole("link", { name: "Back to “Morning”" }).click();
  await sees(host, "stay on “Noon”");
  await host.getByRole("button", { name: "Start this game" }).press("Enter");
  await showsGame(board, "Morning");
  assert.equal(host.asked.length, 2);
});

inBrowser("a win stays with its own game and holder when the card is sold afresh", async ({ box, open }) => {
  firstGame(box);
  const [anna, bruno] = [await open(room(box), handset), await open(room(box), handset)];
  await typeCards(anna, "1");
  drawEach(box, numbersOf(grid));
  await sees(anna, "You won");
  for (const move of ["rematch --unsold --name Seconda", "sell 1 --to Bruno"]) box.ok(move);
  await showsGame(bruno, "Seconda");
  await typeCards(bruno, "1");
  await sees(bruno, "Bruno · Card 1");
  await showsGame(anna, "Seconda");
  assert.deepEqual([await countOf(bruno, "You won"), await countOf(bruno, "★"), await anna.locator(".card").count()], [0, 0, 0]);

  // The room goes back to the first game, in which that card is Anna's.
  box.ok("void");
  await sees(anna, "You won");
  await showsGame(bruno, "Prima");
  assert.deepEqual([await countOf(bruno, "You won"), await bruno.locator(".card").count()], [0, 0]);
});

inBrowser("a kept card that has changed hands is not the first buyer's in any later game", async ({ box, open }) => {
  firstGame(box);
  box.ok("sell 2 --to Anna");
  const phone = await open(room(box), handset);
  await typeCards(phone, "1 2");
  await showsCards(phone, 2);
  await phone.goto("about:blank");
  for (const move of ["end", "rematch", "unsell 1", "sell 1 --to Bruno", "end", "rematch --name Terza"]) box.ok(move);
  await phone.goBack();
  await showsGame(phone, "Terza");
  await sees(phone, "Anna · Card 2");
  assert.equal(await phone.locator(".card").count(), 1);
});

inBrowser("a phone asks which game typed cards are for, and keeps those of the next until it starts", async ({ box, server, open }) => {
  firstGame(box);
  drawEach(box, numbersOf(grid).slice(0, 1));
  box.ok("rematch --ahead --unsold --name Seconda");
  box.ok("sell 1-2 --to Bruno --game 2");
  const [anna, bruno] = [await open(room(box), handset), await open(room(box), handset)];
  for (const [phone, cards, game] of [[anna, "1", "Prima"], [bruno, "1 2", "Seconda"]]) {
    await typeCards(phone, cards);
    await sees(phone, `Which game did you buy ${cards} for?`);
    await picture(phone, "phone-which-game");
    await phone.getByRole("button", { name: game, exact: true }).press("Enter");
  }
  await sees(bruno, "2 · Seconda");
  await picture(bruno, "phone-next-cards");
  drawEach(box, numbersOf(grid).slice(1));
  await sees(anna, "You won");
  await sees(bruno, "Winner: Anna");
  assert.deepEqual([await countOf(bruno, "You won"), await bruno.locator(".card").count()], [0, 0]);

  // A link to one game cannot look into the next.
  const watcher = await open(box.json("links").watch.path, handset);
  await typeCards(watcher, "1");
  await watcher.getByRole("button", { name: "Seconda" }).press("Enter");
  await watcher.locator("#notice").getByText("scan the board again").waitFor();
  assert.equal(await watcher.locator(".card").count(), 0);

  await server.json("games/2/resume", { body: {} });
  await showsCards(bruno, 2);
  await showsCards(anna, 0);
});

inBrowser("sellers stay with the first game while the next is prepared, and a card that follows stays on its phone", async ({ box, server, open }) => {
  box.ok(`new tombola --name Prima --stock ${writeStock(box, [grid, otherGrid])}`);
  const host = await open(consoleOf(server), laptop);
  await unfold(host, "Set up the next game");
  await host.getByLabel("Name of the game").fill("Seconda");
  await press(host, "Prepare it ahead");
  await showsGame(host, "Seconda");
  const seller = await sellerCalled("Maria", open, box.json("links").seller.path);
  await showsGame(seller, "Prima");
  await sell(seller, 2);
  await sees(seller, "2: 1 card sold");
  const phone = await open(room(box), handset);
  await typeCards(phone, "2");
  await showsCards(phone, 1);
  assert.deepEqual(host.asked, []);
  box.ok("end");
  await press(host, "Start this game");
  await showsGame(phone, "Seconda");
  await showsCards(phone, 1);
});
