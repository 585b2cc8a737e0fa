// A host's slips.
import assert from "node:assert/strict";
import fs from "node:fs";
import { consoleOf, handset, inBrowser, laptop, picture, press, sees, showsMarks, step, unfold, withVoice } from "../support/browser.js";
import { drawEach, grid, otherGrid, sleep, until, writeStock } from "../support/sandbox.js";

const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

function sellTwoCards(box, options) {
  box.ok(`new tombola --no-board --stock ${writeStock(box, [grid, otherGrid])} ${options}`);
  box.ok("sell 1-2");
}

inBrowser("the ball's field has the focus after an undo and after an award, and a refusal goes with the award", async ({ box, server, open }) => {
  sellTwoCards(box, "--bag --claims late");
  const host = await open(consoleOf(server), laptop);
  await step(host, "Call");
  await host.keyboard.type("1\n20\n63\n");
  await press(host, "Open the draw");
  await sees(host, "Takes back: Call 3: 63");
  await press(host, "Undo");
  await host.keyboard.type("36\n");
  await until(() => box.json("show").drawn.at(-1) === 36);
  assert.deepEqual([box.json("show").drawn, host.asked], [[1, 20, 36], []]);

  for (const card of ["2", "1"]) {
    await host.getByLabel("Every card that called").fill(card);
    await press(host, "Award the prize");
    await host.locator("#notice").waitFor({ state: card === "2" ? "visible" : "hidden", timeout: 3000 });
  }
  await until(() => hasFocus(host.getByLabel("Ball from the bag")), "the focus");
  assert.equal(box.json("show").wins.length, 1);
});

inBrowser("a ball that is not stored yet is shown, and Undo waits for it", async ({ box, server, open }) => {
  box.ok("new tombola Anna --bag");
  const host = await open(consoleOf(server), laptop);
  await host.route("**/moves?*", (route) => route.abort());
  await host.getByLabel("Ball from the bag").pressSequentially("7\n");
  for (const text of ["Not stored yet: 7.", "Offline"]) await sees(host, text);
  // The next try hangs, while the page's stream gets through.
  const retry = await new Promise((resolve) => host.route("**/moves?*", resolve));
  box.ok("rename Anna Ada");
  await sees(host, /Takes back: .*Ada/);
  assert.ok(await host.getByText("Offline").isVisible());
  await press(host, "Undo");
  await sees(host, "Undo it once it is");
  await retry.continue();
  await showsMarks(host, ".numbers", 1);
  for (const text of ["Not stored yet: 7.", "Offline"]) await host.getByText(text).waitFor({ state: "hidden" });
});

inBrowser("leaving asks first, in the way of old browsers too, only while a move would be lost", async ({ box, server, open }) => {
  box.ok("new tombola Anna");
  const host = await open(consoleOf(server), laptop);
  const leave = () =>
    host.evaluate(() => {
      const event = Object.defineProperty(new Event("beforeunload", { cancelable: true }), "returnValue", { value: false, writable: true });
      dispatchEvent(event);
      return [event.defaultPrevented, event.returnValue];
    });
  await host.route("**/moves?*", (route) => route.abort());
  await host.getByRole("button", { name: /^Draw/ }).click();
  await sees(host, "Offline");
  assert.deepEqual(await leave(), [true, true]);
  await host.unroute("**/moves?*");
  await showsMarks(host, ".numbers", 1);
  await until(async () => !(await leave()).includes(true), "leaving to be free");
});

inBrowser("no control moves under the pointer, and the last number is in view beside them", async ({ box, server, open }) => {
  for (const [index, viewport] of [laptop, handset].entries()) {
    box.ok(["new", "tombola", "Anna", "--prize", "ambo=a very large basket of fruit, cheese and wine from the hills"]);
    const host = await open(consoleOf(server, index + 1), viewport);
    const controls = [/^Draw/, /^Undo$/].map((name) => host.getByRole("button", { name }));
    const places = () => Promise.all(controls.map((control) => control.boundingBox()));
    const before = await places();
    for (const part of [before[0], await host.locator(".last").boundingBox()]) assert.ok(part.y >= 0 && part.y + part.height <= viewport.height);
    await picture(host, `console-start-${viewport.width}`);
    box.ok("draw --all");
    await sees(host, /^Winners?: /);
    assert.deepEqual(await places(), before);
    assert.ok(await controls[0].isDisabled());
  }
});

inBrowser("a double click counts once, and Undo asks before it takes back somebody else's move", async ({ box, server, open }) => {
  box.ok("new minigolf Anna Bruno Carla --rules club --holes 2");
  const host = await open(consoleOf(server), laptop);
  await unfold(host, "Change or withdraw a player");
  await host.getByRole("combobox", { name: "Player" }).selectOption("Bruno");
  await host.getByRole("button", { name: "Withdraw" }).click({ clickCount: 2, delay: 80 });
  await sees(host, "Takes back: Bruno withdraws.");
  await sleep(600);
  await press(host, "Withdraw");
  await host.reload();
  box.ok("score Carla 1 3");
  await sees(host, "Takes back: Hole 1: Carla 3.");
  assert.equal(box.json("show").move, 3);
  host.agrees = false;
  await press(host, "Undo");
  await until(() => host.asked.length === 1);
  assert.match(host.asked[0], /not made on this page: Hole 1: Carla 3/);
  host.agrees = true;
  await host.getByRole("button", { name: "Undo" }).dblclick();
  await sees(host, "Takes back: Bruno withdraws.");
  await sleep(600);
  assert.equal(box.json("show").move, 4);
});

inBrowser("prizes are rows, and their form starts from what is set", async ({ box, server, open }) => {
  const host = await open(server.link.href, laptop);
  for (const part of ["Many players", "Cards", "Price, pot and prizes"]) await unfold(host, part);
  await host.getByLabel("Or just their number").fill("2");
  await host.getByLabel("Pot", { exact: true }).fill("100");
  await sees(host, "A cartellone that nobody holds is out of play");
  await host.getByRole("button", { name: "Remove this prize" }).nth(1).click();
  for (const [row, value] of ["5", "25%", "75%", "20 € + a ham"].entries()) await host.getByLabel("Value").nth(row).fill(value);
  await picture(host, "console-prizes");
  await host.getByRole("button", { name: "Start" }).dblclick();
  await step(host, "Prepare");
  await unfold(host, "Pot and prizes");
  assert.equal(box.json("list").length, 1);
  const prizes = () => box.json("show").prizes.map(({ prize, amount_cents, goods }) => [prize, amount_cents, goods]);
  const [, ...others] = prizes();
  assert.deepEqual(others, [["quaterna", 2500, null], ["cinquina", 7500, null], ["tombola", 2000, "a ham"]]);
  await host.getByLabel("Value").first().fill("a bottle");
  for (const pot of ["200", "100"]) {
    box.ok(`prizes --pot ${pot}`);
    await until(async () => (await host.getByLabel("Pot", { exact: true }).first().inputValue()) === pot, "the form to follow");
  }
  await press(host, "Save");
  await until(() => prizes()[0][2] === "a bottle");
  assert.deepEqual(prizes().slice(1), others);
});

inBrowser("all of a stock can be printed and kept, and the console says who has which cards", async ({ box, server, open }) => {
  box.ok("cards --count 60 -o stock.csv");
  for (const move of ["new tombola --no-board --stock stock.csv", "sell 1-38", "sell 39-40 --to Anna"]) box.ok(move);
  const host = await open(consoleOf(server), laptop);
  await host.getByText("Who has which cards").click();
  await host.getByRole("row", { name: /^Anna 39.*40$/ }).waitFor();
  await step(host, "Prepare");
  for (const [label, file] of [["Cards (PDF)", "all.pdf"], ["Card file, to play them again (CSV)", "kept.csv"]]) {
    const [download] = await Promise.all([host.waitForEvent("download"), press(host, label)]);
    fs.copyFileSync(await download.path(), box.file(file));
  }
  assert.equal(box.shell("pdftotext all.pdf -").match(/Card \d+/g).length, 60);
  assert.equal(box.run("new tombola --stock kept.csv").stderr, "");
  const stockOf = (game) => box.sql(`SELECT data FROM events WHERE game_id = ${game} AND type = 'card_stocked'`);
  assert.deepEqual(stockOf(2), stockOf(1));
});

inBrowser("a space that was meant to pause at a prize draws nothing, and the next one resumes", async ({ box, server, open }) => {
  box.ok("new tombola -g 100 -n 6 --seed timer");
  const host = await open(consoleOf(server), laptop);
  await host.getByLabel("Seconds between").fill("1");
  await host.getByRole("button", { name: "Start timer" }).dblclick({ delay: 60 });
  await host.getByRole("button", { name: "Resume" }).waitFor();
  await host.keyboard.press("Space");
  const { drawn, wins } = box.json("show");
  assert.equal(wins.at(-1).call, drawn.length);
  await sleep(1800);
  assert.deepEqual(box.json("show").drawn, drawn);
  await sees(host, "Ambo!");
  await host.keyboard.press("Space");
  await until(() => box.json("show").drawn.length > drawn.length);
});

inBrowser("speech gets each new number once, and says so where there is no voice", async ({ box, server, open }) => {
  box.ok("new tombola Anna --bag");
  const mute = await open(consoleOf(server), laptop, { script: () => (speechSynthesis.getVoices = () => []) });
  await sees(mute, "This browser has no voice");
  const host = await open(`${consoleOf(server)}&lang=it`, laptop, { script: withVoice });
  await host.getByRole("checkbox").first().check();
  for (const [move, marks] of [["draw 48", 1], ["undo", 0], ["draw 90", 1], ["rename Anna Ada", 1]]) {
    box.ok(move);
    await showsMarks(host, ".numbers", marks);
  }
  await sees(host, "Ada");
  assert.deepEqual(await host.evaluate(() => window.spoken), ["it: 48, il morto che parla", "it: 90, la paura"]);
  assert.equal(await host.getByRole("status").filter({ hasText: "voce" }).count(), 0);
});

inBrowser("a uk game shows and speaks its traditional calls, until another language is chosen", async ({ box, server, open }) => {
  box.ok("new bingo Tom --style uk --bag");
  const host = await open(consoleOf(server), laptop, { script: withVoice });
  await host.getByRole("checkbox").first().check();
  box.ok("draw 11");
  await sees(host, "legs eleven");
  assert.deepEqual(await host.evaluate(() => window.spoken), ["en: 11, legs eleven"]);
  await host.getByLabel("Language").selectOption("Русский");
  await host.getByLabel("Язык").waitFor();
  await sees(host, "1 из 90");
  assert.equal(await host.getByText("legs eleven").count(), 0);
});

inBrowser("the console asks what commas and a second rematch mean, and has no dead end", async ({ box, server, open }) => {
  const host = await open(consoleOf(server, 9), handset);
  await host.getByRole("link", { name: "All games" }).click();
  await host.getByLabel("Players, one name a line").fill("Anna, Bruno, Carla");
  await press(host, "Start");
  await host.getByRole("button", { name: /^Draw/ }).waitFor();
  assert.deepEqual([box.json("show").players.slice(0, 3), await host.evaluate(() => scrollY)], [["Anna", "Bruno", "Carla"], 0]);

  drawEach(box, [5]);
  box.ok("end");
  await step(host, "Pay out");
  await press(host, "Rematch");
  await host.getByRole("heading", { name: "Tombola · Game 2" }).waitFor();
  assert.equal(await host.evaluate(() => scrollY), 0);
  await host.goBack();
  await sees(host, "Go on to “Tombola · Game 2”");
  await unfold(host, "Set up the next game");
  await sees(host, "“Tombola · Game 2” already follows this game");
  await press(host, "Prepare it ahead");
  assert.ok(await host.getByLabel("Name of the game").evaluate((name) => name.validity.valueMissing && name === document.activeElement));
  await host.getByRole("link", { name: "All games" }).click();
  await host.locator(".evening").filter({ hasText: new RegExp(`${new Date().getFullYear()}.*Game 1.*Game 2`) }).waitFor();
  assert.equal(box.json("list").length, 2);
});
