// An evening's and a match's usual course, from all their pages at once.
import assert from "node:assert/strict";
import fs from "node:fs";
import { assertBoardFits, handset, inBrowser, laptop, picture, press, projector, sees, showsMarks, step, unfold, withVoice } from "../support/browser.js";
import { drawEach, grid, otherGrid, range, root, sleep, until, writeStock } from "../support/sandbox.js";
import { startServer } from "../support/server.js";

inBrowser("a tombola with console, board and phone, through a killed server", async ({ box, server, open }) => {
  const host = await open(server.link.href, laptop);
  const hostile = "<img src=x onerror=alert(1)>";
  await host.getByLabel("Name of the game").fill("Tombola di Natale");
  await host.getByLabel("Players, one name a line").fill(`Anna\nNiccolò\n${hostile}`);
  for (const part of ["Cards", "Price, pot and prizes", "Bag, claims, ties and rows"]) await unfold(host, part);
  await host.getByLabel("Who holds the cartellone").fill("Nonna");
  await host.getByLabel("Cards each").fill("2 3 1");
  await host.getByLabel("Pot", { exact: true }).fill("200");
  await host.getByLabel("Seed").fill("natale");
  await picture(host, "new-game");
  await press(host, "Start");
  const boardPath = await host.getByRole("link", { name: "Open the board" }).getAttribute("href");
  const board = await open(boardPath.replace("lang=en", "lang=it"), projector);
  const phone = await open(box.json("links").watch.path, handset);
  await phone.getByLabel("Your name").selectOption("Anna");
  await sees(board, box.json("show").fairness.cards_digest.match(/..../g).slice(0, 4).join(" "));
  await board.locator(".qr").waitFor();

  await host.getByLabel("A word from the room").fill("luna");
  await host.getByRole("heading", { name: "Tombola di Natale" }).click();
  await host.keyboard.press("Space");
  await showsMarks(board, ".numbers", 1);
  assert.equal(box.json("show").fairness.salt, "luna");
  await press(host, "Undo");
  await sees(host, "Taken back: Call 1");
  await showsMarks(board, ".numbers", 0);
  await host.getByLabel("Ball from the bag").fill("48");
  await host.keyboard.press("Enter");
  await sees(board, "il morto che parla");
  box.ok("draw 47");
  await board.locator(".wins").getByText("Cartella C4 · 10,00").waitFor();
  await assertBoardFits(board, "board-prize");

  await server.stop("SIGKILL");
  for (const page of [host, phone]) await sees(page, "Offline");
  await sees(board, "Non in linea");
  box.ok("draw --count 24");
  await host.getByRole("button", { name: /^Draw/ }).click();
  await startServer(box, `--port ${server.link.port}`);
  await until(async () => (await host.locator("#notice").textContent()).includes("moved first"), "the stale draw to be refused");
  await showsMarks(board, ".numbers", 26);
  const game = box.json("show");
  const marks = game.cards.filter((card) => card.player === "Anna").flatMap((card) => card.grid.flat()).filter((number) => game.drawn.includes(number));
  await showsMarks(phone, ".cards", marks.length);
  await phone.locator("#offline").waitFor({ state: "hidden" });
  await assertBoardFits(board, "board");
  await picture(phone, "phone");
  await picture(host, "console");

  box.ok("draw --all");
  await sees(host, /^Winners?: /);
  await assertBoardFits(board, "board-finished");
  
  await press(host, "Previous move");
  await showsMarks(host, ".numbers", box.json("show").drawn.length - 1);
  await step(host, "Sell");
  await unfold(host, "Who has which cards");
  await sees(host, hostile);
  assert.equal(await host.locator("img").count(), 0);
  for (const [name, label, start] of [["Prepare", "Cards (PDF)", "%PDF"], ["Pay out", "Results: CSV", "\xef\xbb\xbfprize,player"]]) {
    await step(host, name);
    const [download] = await Promise.all([host.waitForEvent("download"), press(host, label)]);
    assert.ok(fs.readFileSync(await download.path(), "latin1").startsWith(start));
  }
  await press(host, "Rematch");
  await host.getByRole("heading", { name: "Tombola · Game 2" }).waitFor();
  await step(host, "Pay out");
  await unfold(host, "End or void this game");
  await press(host, "End game");
  await sees(host, "ended early");
  await host.getByRole("link", { name: "All games" }).click();
  await host.getByRole("link", { name: "Tombola di Natale", exact: true }).waitFor();
});

inBrowser("the console sells paper cards, checks claims, speaks, and stops its timer", async ({ box, server, open }) => {
  const host = await open(server.link.href, laptop, { script: withVoice });
  for (const part of ["Cards", "Bag, claims, ties and rows"]) await unfold(host, part);
  await host.getByLabel("File of printed cards").setInputFiles(box.file(writeStock(box, [grid, otherGrid])));
  await host.getByRole("combobox", { name: "Prizes" }).selectOption("late");
  await press(host, "Start");
  await sees(host, "Printed cards: 2");
  await step(host, "Sell");
  await host.getByLabel("Cards, or a range").fill("1 - 2");
  await press(host, "Sell");
  await until(() => box.json("show").cards.length === 2);
  const phone = await open(box.json("links").watch.path, handset);
  await phone.getByLabel("card numbers").fill("01");
  await press(phone, "Add");

  await step(host, "Call");
  await host.getByLabel("Speak the numbers").check();
  drawEach(box, [1, 20]);
  await showsMarks(phone, ".cards", 2);
  await showsMarks(host, ".numbers", 2);
  assert.equal(await host.evaluate(() => window.spoken.at(-1)), "en: 20");
  await host.getByLabel("Every card that called").fill("2");
  await press(host, "Award the prize");
  await sees(host, "✗ Card 2 has no ambo");
  await picture(host, "console-claim");
  await host.getByLabel("Every card that called").fill("1");
  await press(host, "Award the prize");
  await sees(phone, "★ ambo");

  await host.getByLabel("Seconds between").fill("1");
  await press(host, "Start timer");
  await until(() => box.json("show").drawn.length >= 4);
  // Paused while a draw is being retried, which must not go through once the network is back.
  await host.route("**/moves?*", (route) => route.abort());
  await host.waitForEvent("requestfailed");
  await host.keyboard.press("Space");
  await host.getByRole("button", { name: "Resume" }).waitFor();
  await host.unroute("**/moves?*");
  const drawnAtPause = box.json("show").drawn.length;
  await sleep(2500);
  assert.equal(box.json("show").drawn.length, drawnAtPause);

  await step(host, "Prepare");
  await press(host, "Revoke these links");
  await sees(phone, "revoked");
});

inBrowser("a paper night needs no terminal: cards are made, no ball is lost, and the board follows a rematch", async ({ box, server, open }) => {
  const host = await open(server.link.href, laptop);
  for (const part of ["Cards", "Bag, claims, ties and rows"]) await unfold(host, part);
  await host.getByLabel("make this many cards").fill("12");
  await host.getByLabel("real bag").check();
  await press(host, "Start");
  await sees(host, "Printed cards: 12");
  const [board] = await Promise.all([host.waitForEvent("popup"), host.getByRole("link", { name: "Open the board" }).click()]);
  box.ok("sell 1-12");
  await step(host, "Call");
  await host.route("**/moves?*", (route) => sleep(200).then(() => route.continue()));
  await host.getByLabel("Ball from the bag").pressSequentially("5\n6\n5\n7\n");
  await press(host, "Open the draw");
  await showsMarks(board, ".numbers", 3);
  assert.deepEqual(box.json("show").drawn, [5, 6, 7]);
  box.ok("end");
  await step(host, "Pay out");
  await press(host, "Rematch");
  await sees(board, "Tombola · Game 2");
});

inBrowser("an Italian console refuses in Italian, by its own labels", async ({ box, server, open }) => {
  const host = await open(`${server.link.href}&lang=it`, laptop);
  for (const part of ["Molti giocatori", "Cartelle"]) await unfold(host, part);
  await host.getByLabel("O solo quanti sono").fill("3");
  await host.getByLabel("Cartelle a testa").fill("1 2");
  await press(host, "Inizia");
  await sees(host, "«Cartelle a testa (un numero, o uno per giocatore)» ha 2 numeri per 3 giocatori");

  box.ok(`new tombola --no-board --claims late --prize terna --stock ${writeStock(box, [grid, otherGrid])}`);
  box.ok("sell 1-2");
  drawEach(box, [1, 20]);
  await host.goto(`${server.link.href}&lang=it&game=1`);
  await host.getByLabel("Tutte le cartelle che hanno chiamato").fill("1 – 2");
  await press(host, "Assegna il premio");
  await sees(host, "Alla cartella 1 manca 1 tra 40, 50, 80 nella riga 1 per fare terna; alla cartella 2 mancano 3 tra");
  await picture(host, "console-italian");
  await host.getByLabel("Lingua").selectOption("English");
  await sees(host, "Check a card");
});

inBrowser("ties with long names fit the board", async ({ box, open }) => {
  box.ok(`new tombola --no-board --pot 1000 --stock ${writeStock(box, range(1, 7).map((card) => (card <= 4 ? grid : otherGrid)))}`);
  const names = range(1, 7).map((card) => `Maria Antonietta Esposito De Santis ${card}`);
  names.forEach((name, index) => box.ok(["sell", index + 1, "--to", name]));
  const board = await open(box.json("links").watch.path, projector);
  drawEach(box, [1, 20]);
  await sees(board, "Card 4 · 12.50");
  await assertBoardFits(board, "board-tie");

  box.ok(["new", "minigolf", ...names, "--holes", 1]);
  box.ok("resume", { input: "i\n".repeat(7) });
  const golf = await open(box.json("links").watch.path, projector);
  await sees(golf, "Winners");
  await assertBoardFits(golf, "board-golf-tie");
});

inBrowser("two phones score a match by turns, and no tap counts twice", async ({ box, open }) => {
  box.ok("new minigolf Anna Bruno --holes 2");
  const { scorer, watch } = box.json("links");
  const [first, second, board] = [await open(scorer.path, handset), await open(scorer.path, handset), await open(watch.path, projector)];
  const isUp = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
  await first.getByRole("button", { name: "Miss" }).dblclick({ delay: 40 });
  await isUp(second, "Bruno");
  await picture(second, "scorer");

  // The move arrives, but its reply is lost on the way back.
  await second.route("**/moves?*", async (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await Promise.all([second.waitForResponse("**/moves?*"), press(second, "In")]);
  await isUp(first, "Anna");
  assert.deepEqual(box.sql("SELECT player, holed FROM strokes"), [["Anna", 0], ["Bruno", 1]]);

  await press(first, "Miss");
  await sees(first, "stroke 3");
  await press(first, "Undo");
  await sees(first, "stroke 2");
  for (const name of ["Anna", "Bruno", "Anna"]) {
    await isUp(first, name);
    await press(first, "In");
  }
  await sees(board, "Winner: Bruno");
  await assertBoardFits(board, "board-minigolf");
});

inBrowser("two phones keep a club's scores, each for its own players", async ({ box, server, open }) => {
  const host = await open(server.link.href, laptop);
  await host.getByLabel("Kind").selectOption("club");
  for (const part of ["Many players", "Holes and rules"]) await unfold(host, part);
  await host.getByLabel("Or just their number").fill("14");
  await host.getByLabel("Rounds", { exact: true }).fill("2");
  await press(host, "Start");
  await host.getByRole("link", { name: "For scorers" }).waitFor();
  for (const player of range(4, 14)) box.ok(["score", `Player ${player}`, 1, ...range(1, 9 + (player % 9)).map((hole) => 1 + ((hole * player) % 4))]);

  const { scorer, watch } = box.json("links");
  const [first, second, board] = [await open(scorer.path, handset), await open(scorer.path, handset), await open(watch.path, projector)];
  const enter = (page, player, label) => page.getByRole("group", { name: player, exact: true }).getByRole("button", { name: label, exact: true }).dblclick();
  for (const [page, player] of [[first, "Player 1"], [first, "Player 2"], [second, "Player 3"]]) await page.getByLabel(player, { exact: true }).check();
  await press(first, "Done");
  await enter(first, "Player 1", "2");
  await enter(second, "Player 3", "1");
  await enter(first, "Player 2", "Picked up");
  await first.getByRole("button", { name: "Next hole" }).click();
  await until(() => box.json("show").table[1][1] === 7);
  await first.route("**/moves?*", (route) => route.abort());
  await enter(first, "Player 1", "3");
  await sees(first, "not sent yet: 1");
  await first.reload();
  await first.unroute("**/moves?*");
  await until(() => box.json("show").table[2][0] === 3);
  assert.deepEqual(box.json("show").table[1].slice(0, 3), [2, 7, 1]);
  await picture(first, "club-scorer");
  box.ok(["rename", "Player 3", "Player Three"]);
  await second.reload();
  await second.getByRole("group", { name: "Player Three" }).waitFor();
  await board.getByRole("row", { name: /^1 Player Three/ }).waitFor();
  await assertBoardFits(board, "board-club");
  await picture(host, "console-club");
});

inBrowser("open pages show the restored game", async ({ box, server, open }) => {
  box.ok("new tombola Anna --bag");
  box.ok("draw 1");
  box.ok("backup copy.db");
  drawEach(box, [2, 3, 4]);
  const pages = [await open(box.json("links").watch.path, projector), await open(`${server.link.href}&game=1`, laptop)];
  const allShow = (count) => Promise.all(pages.map((page) => showsMarks(page, ".numbers", count)));
  await allShow(4);
  box.ok("restore copy.db");
  await allShow(1);
  box.ok("draw 50");
  await allShow(2);
});

inBrowser("a voided game says so and has no winner, until the console's Undo", async ({ box, server, open }) => {
  box.ok("new tombola Anna");
  box.ok("draw --all");
  const [board, host] = [await open(box.json("links").watch.path, projector), await open(`${server.link.href}&game=1`, laptop)];
  await sees(host, /Winner/);
  box.ok("void");
  for (const page of [board, host]) await sees(page, "Game 1: voided");
  await picture(host, "voided");
  await assertBoardFits(board, "voided-board");
  await press(host, "Undo");
  await sees(host, /Winner/);
});

inBrowser("the console asks for a workbook's sheet, and shows what it passed over until that is read", async ({ box, server, open }) => {
  const host = await open(server.link.href, laptop);
  const sheet = host.getByLabel("Sheet of the workbook");
  assert.equal(await sheet.isVisible(), false);
  await unfold(host, "Many players");
  await host.getByLabel("Or a file of names").setInputFiles(`${root}tests/xlsx/club.xlsx`);
  await press(host, "Start");
  await sees(host, "several sheets hold data; give “Sheet of the workbook” one of 'Scores', 'Members'");
  await picture(host, "console-sheet");
  await sheet.fill("Members");
  await press(host, "Start");
  const note = "club.xlsx: line 4: passed over 'Totale, 5': it is the sum of the cards above it";
  await sees(host, note);
  await host.reload();
  await sees(host, note);
  await picture(host, "console-file-notes");
  await press(host, "I have read this");
  await host.reload();
  await step(host, "Sell");
  await unfold(host, "Who has which cards");
  await sees(host, "Niccolò");
  assert.equal(await host.getByText(note).count(), 0);

  await step(host, "Pay out");
  const download = host.waitForEvent("download");
  await press(host, "Results: Excel");
  await (await download).saveAs(box.file("results.xlsx"));
  assert.match(box.shell("cmake -E tar tf results.xlsx"), /xl\/workbook\.xml/);
});
