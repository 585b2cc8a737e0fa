// The first number closes the sales of printed cards, so the console asks before it.
import assert from "node:assert/strict";
import { consoleOf, handset, inBrowser, laptop, picture, press, sees, showsMarks, step } from "../support/browser.js";
import { grid, otherGrid, until, writeStock } from "../support/sandbox.js";

const question = (sold) => `${sold} sold. Close the sales, and open the draw?`;

/** The page's `moves` are those that it has tried to make. */
async function callingWithStock({ box, server, open }, { options = "", sold = "1-2", viewport = laptop } = {}) {
  const { game } = box.json(`new tombola --claims late --stock ${writeStock(box, [grid, otherGrid, grid])} ${options}`.trim());
  if (sold) box.ok(`sell ${sold}`);
  const host = Object.assign(await open(consoleOf(server, game), viewport), { moves: [] });
  host.on("request", (request) => request.url().includes("/moves") && host.moves.push(request.postDataJSON().number ?? "draw"));
  await step(host, "Call");
  return host;
}

// By key, since a click so soon after another on the same spot would count as its second half.
const answer = (host, name) => host.getByRole("button", { name, exact: true }).press("Enter");

inBrowser("neither a double click nor spaces nor Enter get past the question, which is asked once", async (browser) => {
  for (const viewport of [laptop, handset]) {
    const host = await callingWithStock(browser, { viewport });
    const draw = host.getByRole("button", { name: /^Draw/ });
    const place = await draw.boundingBox();
    await draw.dblclick();
    await sees(host, question("2 of 3 cards are"));
    assert.deepEqual(await draw.boundingBox(), place);
    await picture(host, `console-opening-${viewport.width}`);
    for (const key of ["Space", "Space", "Enter", "Enter"]) await host.keyboard.press(key);
    await answer(host, "Not yet");
    await host.keyboard.press("Space");
    browser.box.ok("sell 3");
    await sees(host, question("3 of 3 cards are"));
    assert.deepEqual([host.moves, browser.box.json("show").fairness.salt], [[], null]);

    await host.getByRole("button", { name: "Open the draw" }).dblclick();
    await showsMarks(host, ".numbers", 1);
    await until(async () => (await draw.getAttribute("aria-disabled")) === "false");
    await host.keyboard.press("Space");
    await showsMarks(host, ".numbers", 2);
    assert.deepEqual([host.moves, host.asked], [["draw", "draw"], []]);
  }
});

inBrowser("the timer waits for the answer", async (browser) => {
  const host = await callingWithStock(browser, { sold: "1" });
  await host.getByLabel("Seconds between").fill("1");
  await press(host, "Start timer");
  await sees(host, question("1 of 3 cards is"));
  await answer(host, "Not yet");
  await answer(host, "Start timer");
  assert.deepEqual(host.moves, []);
  await press(host, "Open the draw");
  await until(() => browser.box.json("show").drawn.length >= 3);
});

inBrowser("typed balls wait for the answer, and go with it", async (browser) => {
  const host = await callingWithStock(browser, { options: "--bag" });
  await host.keyboard.type("9\n");
  await answer(host, "Not yet");
  await host.keyboard.type("5\n6\n");
  await sees(host, "open the draw? Not stored yet: 5, 6.");
  assert.deepEqual(host.moves, []);
  await press(host, "Open the draw");
  await host.keyboard.type("7\n");
  await showsMarks(host, ".numbers", 3);
  assert.deepEqual(browser.box.json("show").drawn, [5, 6, 7]);
});

inBrowser("an answer that opened nothing does not count for the next try", async (browser) => {
  const host = await callingWithStock(browser, { sold: "" });
  await host.keyboard.press("Space");
  await sees(host, question("0 of 3 cards are"));
  await press(host, "Open the draw");
  await sees(host, "No card is sold yet");
  browser.box.ok("sell 1");
  await host.keyboard.press("Space");
  await sees(host, question("1 of 3 cards is"));
  assert.deepEqual([host.moves, browser.box.json("show").fairness.salt], [["draw"], null]);
});
