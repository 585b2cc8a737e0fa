// Four kinds of night, each from the console, with the board and the phones beside it.
import assert from "node:assert/strict";
import { assertBoardFits, consoleOf, fillIn, handset, inBrowser, laptop, picture, press, projector, rowsOf, sees, sellerCalled, step, typeCards, unfold } from "../support/browser.js";
import { startServer } from "../support/server.js";
import { drawEach, grid, numbersOf, otherGrid, until, writeStock } from "../support/sandbox.js";

const tilesOn = (page, kind = "") => page.locator(`.prize-tiles li${kind}:visible`).allTextContents();
const roomOf = (box, view) => `${box.json("links").room.path}&view=${view}`;
const shapesOn = (part) => part.locator(".shape").evaluateAll((all) => all.map((shape) => [...shape.children].map((dot) => Number(dot.className === "on")).join("")));

async function claim(host, cards, more = {}) {
  await fillIn(host, { "Every card that called": cards, ...more });
  await press(host, "Award the prize");
}

inBrowser("a Tambola party, with a pattern that is tapped in, a tie and a bogey", async ({ box, server, open }) => {
  box.play(`new bingo --style tambola --stock ${writeStock(box, [grid, otherGrid, grid])} --bag --claims strict --pot ₹2000`, "sell 1 --to Asha", "sell 2-3 --to Bala");
  const host = await open(consoleOf(server), laptop);
  await step(host, "Prepare");
  await host.locator("summary:visible").getByText("Pot and prizes", { exact: true }).first().click();
  await press(host, "Add a pattern of your own");
  await fillIn(host, { "Name of the pattern": "Pyramid" });
  for (const [row, number] of [[1, 3], [2, 2], [2, 4], [3, 1], [3, 3], [3, 5]]) await press(host, `Row ${row}, number ${number}`);
  await press(host, "Add a prize");
  await host.locator(".prizes:visible select").last().selectOption("Pyramid");
  await host.locator(".prizes:visible input").last().fill("sweets");
  await picture(host, "tambola-prepare");
  await press(host, "Save");
  await until(async () => (await rowsOf(host.locator(".rehearsal"))).length === 7, "the rehearsal");
  assert.deepEqual(box.json("show").patterns, [{ name: "Pyramid", shapes: ["00100/01010/10101"] }]);
  await picture(host, "tambola-rehearsal");

  const [board, phone] = [await open(roomOf(box, "board"), projector), await open(roomOf(box, "phone"), handset)];
  await typeCards(phone, "2");
  await sees(board, "Pyramid");
  await assertBoardFits(board, "tambola-before");
  assert.equal((await shapesOn(phone)).at(-1), "001000101010101");
  drawEach(box, numbersOf(grid[0]));
  await step(host, "Call");
  await claim(host, "1");
  await sees(host, /several prizes: early five, top line; say which is claimed with/);
  await claim(host, "1 3", { "Prize claimed": "top_line" });
  await sees(host, "2 cards tie for top line.");
  await press(host, "Share the prize");
  await until(async () => (await tilesOn(board, ".gone")).join() === "top lineAsha · Card 1; Bala · Card 3", "the tile");
  await assertBoardFits(board, "tambola-cheer");
  await claim(host, "1");
  await until(async () => (await tilesOn(phone, ".gone")).length === 2, "two tiles");
  await claim(host, "2");
  await sees(host, "Card 2 has none of the open prizes");
  await picture(host, "tambola-bogey");
  await press(host, "Disqualify card 2");
  await sees(phone, "Card 2 · disqualified");
  box.ok("draw 90");
  await sees(board, "6 of 90");
  assert.equal((await tilesOn(board)).length, 7);
  await assertBoardFits(board, "tambola-playing");
  await picture(phone, "tambola-phone");
});

inBrowser("a village bingo on books that the console prints, with a jackpot that goes on", async ({ box, server, open }) => {
  const host = await open(server.link.href, laptop);
  const saved = [];
  host.on("download", (file) => file.saveAs(box.file(file.suggestedFilename())).then(() => saved.push(file.suggestedFilename())));
  await unfold(host, "Print books for several games");
  await fillIn(host, { Books: 2, "Pages in a book": 2, Style: "uk" });
  await press(host, "Make the books");
  await until(() => saved.length === 3, "the books' files");
  const [first, second, pdf] = saved.sort();
  assert.match(box.shell(`pdfinfo ${pdf}`), /Pages: +4\n/);

  box.play(`new bingo --style uk --stock ${first} --price 6=£10 --pot 40%`, "sell 1-12 --to Ann");
  await host.goto(consoleOf(server));
  await step(host, "Prepare");
  await host.locator("summary:visible").getByText("Pot and prizes", { exact: true }).first().click();
  await unfold(host, "Jackpot");
  await fillIn(host, { Jackpot: 100, "Paid up to call": 20, "If unwon, it grows by": 10 });
  await press(host, "Save");
  await sees(host, "The chance that the jackpot is won by call 20: 0%.");
  const board = await open(roomOf(box, "board"), projector);
  box.ok("draw --count 3");
  await sees(board, "17 calls to go.");
  assert.deepEqual(await shapesOn(board.locator(".news")), ["111110000000000", "000001111100000", "000000000011111"]);
  await assertBoardFits(board, "village-playing");

  box.ok("draw --all");
  await step(host, "Pay out");
  await host.locator("input[type=file]:visible").setInputFiles(box.file(second));
  await sees(host, "12 cards in the stock");
  await unfold(host, "Jackpot");
  await host.getByLabel("Go on from the last game's jackpot").locator("visible=true").check();
  await picture(host, "village-next");
  await press(host, "Rematch");
  await sees(board, "Jackpot: £110.00 up to call 21.");
  const { pot_cents, takings_cents, cards } = box.json("show");
  assert.deepEqual([pot_cents, takings_cents, cards.length], [800, 0, 12]);
  assert.ok(box.read(second).includes(cards[0].grid.flat().join()));
});

inBrowser("a loto in French style, with a mistyped ball and a winner who has gone home", async ({ box, server, open }) => {
  box.play(`new bingo --style loto --stock ${writeStock(box, [grid, grid])} --bag --claims late --prize quine=jambon --prize carton_plein=vélo`, "sell 1-2");
  drawEach(box, [1, 2, 40, 50, 80]);
  const [host, board] = [await open(consoleOf(server), laptop), await open(roomOf(box, "board"), projector)];
  await unfold(host, "An earlier ball was mistyped");
  await fillIn(host, { "Number typed by mistake": 2, "The right number": 20 });
  await press(host, "Correct the ball");
  await until(async () => (await board.locator(".previous li").allTextContents()).join() === "50,40,20,1", "the correction");
  await claim(host, "1 2");
  await press(host, "Let the program draw lots");
  await until(() => box.json("show").wins.length === 1, "the lot");
  const [{ card }] = box.json("show").wins;
  await fillIn(host, { "Every card that called": card });
  await press(host, "Check");
  await picture(host, "loto-check");
  await press(host, `Disqualify card ${card}`);
  await board.locator(".so-far").getByText(`Card ${3 - card}`).waitFor();
  await assertBoardFits(board, "loto-cheer");
});

inBrowser("a Spanish bingo on bought cards, which a seller's phone counts", async ({ box, server, open }) => {
  box.ok("new bingo --claims late --price 2€ --price 6=10 --pot 50% --prize línea --prize bingo");
  const phone = await sellerCalled("Lola", open, box.json("links").seller.path);
  for (const [count, receipt] of [[7, "7 bought cards or books: To pay: €12.00"], [2, "2 bought cards or books: To pay: €4.00"]]) {
    await fillIn(phone, { "Number of bought cards or books": count });
    await press(phone, "Sell");
    await sees(phone, receipt);
  }
  await sees(phone, "€16.00 · 9 cards");
  await picture(phone, "spanish-door");
  await press(phone, "Cancel sale");
  await sees(phone, "€12.00 · 7 cards");

  const host = await open(consoleOf(server), laptop);
  await fillIn(host, { "Number of bought cards or books": 6 });
  await host.locator("button:visible").getByText("Sell", { exact: true }).last().click();
  await sees(host, "6 bought cards or books: To pay: €10.00");
  await picture(host, "spanish-sell");
  box.ok("draw --count 5");
  await step(host, "Call");
  await press(host, "Add a shop-bought card");
  await fillIn(host, { "Whose shop-bought card?": "Paco", "Its numbers, as they are read out": box.json("show").drawn.join(" ") });
  await press(host, "Award the prize");
  const board = await open(`${roomOf(box, "board")}&lang=es`, projector);
  await sees(board, "Paco");
  assert.deepEqual(box.json("show").wins.map(({ prize, amount_cents }) => [prize, amount_cents]), [["linea", 220]]);
  await assertBoardFits(board, "spanish-cheer");
});

inBrowser("equal sales by count that wait on a phone are all stored, but a double tap is one", async ({ box, server, open }) => {
  box.ok("new bingo --claims late --price 2");
  const phone = await sellerCalled("Lola", open, box.json("links").seller.path);
  await server.stop("SIGKILL");
  for (const waiting of [1, 2]) {
    await fillIn(phone, { "Number of bought cards or books": 3 });
    await phone.getByRole("button", { name: "Sell", exact: true }).dblclick();
    await until(async () => (await phone.locator(".receipt").count()) === waiting, `${waiting} receipts`);
  }
  await startServer(box, `--port ${server.link.port}`);
  await sees(phone, "12.00 · 6 cards");
});
