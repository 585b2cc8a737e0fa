// From an empty database to a backup without a terminal, and every screen on the way under axe-core.
import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import { fillIn, handset, inBrowser, picture, press, projector, sees, sell, sellerCalled, step, unfold } from "../support/browser.js";
import { until } from "../support/sandbox.js";

const smallLaptop = { width: 1366, height: 768 };
const axe = fs.readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const linkTo = (host, name) => host.getByRole("link", { name }).getAttribute("href");

/** Notes each serious finding, and each control that Tab cannot reach. */
async function inspect(page, name, faults) {
  await page.bringToFront();
  await picture(page, `volunteer-${name}`);
  await page.evaluate(axe);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  for (const { id, impact, nodes } of violations) if (["serious", "critical"].includes(impact)) faults.push(`${name}: ${id} at ${nodes[0].html.slice(0, 120)}`);
  const unreachable = await page.evaluate(() =>
    [...document.querySelectorAll("button, input, select, textarea, summary, a")].filter((control) => control.tabIndex < 0 && control.offsetParent).map(({ outerHTML }) => outerHTML),
  );
  faults.push(...unreachable);
}

inBrowser("a hall's evening, by keyboard where it is called", async ({ server, open, faults }) => {
  const host = await open(server.link.href, smallLaptop);
  await press(host, "A hall's tombola");
  await fillIn(host, { Prizes: "none" });
  await inspect(host, "home", faults);
  await press(host, "Start");
  await sees(host, "Printed cards: 300");
  await inspect(host, "prepare", faults);
  const board = await open(await linkTo(host, "Open the board"), projector);
  const guest = await open(await linkTo(host, "For players"), handset);
  await step(host, "Sell");
  const seller = await sellerCalled("Maria", open, await linkTo(host, "For sellers"));
  await sell(seller, "1", "6", "Anna");
  await sees(seller, "6 cards sold");
  await sell(seller, "7", "120");
  await sees(seller, "114 cards sold");
  await fillIn(guest, { "Your name": "Anna" });
  for (const [name, page] of Object.entries({ sell: host, seller, "board-before": board })) await inspect(page, name, faults);

  await host.getByRole("tab", { name: "Call" }).press("Enter");
  await host.keyboard.press("Space");
  await host.getByRole("button", { name: "Open the draw" }).press("Enter");
  await sees(guest, "1 of 90");
  for (const page of [host, board, guest]) assert.match(await page.locator("[aria-live=assertive]").innerText(), /^\d+$/);
  const drawTo = (count) => server.json("games/1/moves", { body: { command: "draw", ...count } });
  await drawTo({ count: 37 });
  await sees(guest, "38 of 90");
  assert.ok((await guest.locator(".card [aria-label$=drawn]").count()) > 0);
  for (const [name, page] of Object.entries({ call: host, guest, board })) await inspect(page, name, faults);
  await drawTo({ all: true });
  await sees(guest, "✓ This phone has checked the draw");
  await step(host, "Pay out");
  await sees(host, "Balance");
  for (const [name, page] of Object.entries({ "pay-out": host, "guest-after": guest, "board-after": board })) await inspect(page, name, faults);

  await press(host, "Rematch");
  await sees(host, "Game 2");
  await host.getByRole("link", { name: "All games" }).click();
  const [download] = await Promise.all([host.waitForEvent("download"), press(host, "Download")]);
  assert.equal(fs.readFileSync(await download.path(), "latin1").slice(0, 15), "SQLite format 3");
  await host.getByRole("button", { name: "Restore", exact: true }).press("Enter");
  await sees(host, "Game 2 (tombola): the whole game.");
  await inspect(host, "restore", faults);
  await host.getByRole("button", { name: "Restore this backup" }).press("Enter");
  await host.getByRole("link", { name: "Game 2" }).waitFor({ state: "detached" });
  await host.getByRole("button", { name: "Stop gamelog" }).press("Enter");
  await sees(host, "gamelog has stopped.");
  assert.equal(await server.process.done, 0);
});

inBrowser("a club's match, whose backup fails", async ({ box, server, open, faults }) => {
  box.write("games.db.backups", "in the way");
  const host = await open(server.link.href, projector);
  await press(host, "A minigolf match");
  await fillIn(host, { Holes: 2, Season: "2027", "Players, one name a line": "Anna\nBruno" });
  await inspect(host, "club-home", faults);
  await press(host, "Start");
  const scorer = await open(await linkTo(host, "For scorers"), handset);
  const board = await open(await linkTo(host, "Open the board"), projector);
  await inspect(host, "club-prepare", faults);
  for (const player of ["Anna", "Bruno"]) await scorer.getByLabel(player, { exact: true }).first().press("Space");
  for (const key of ["Done", "2", "Next hole", "1"]) await scorer.getByRole("button", { name: key, exact: true }).first().press("Enter");
  await step(host, "Play");
  await unfold(host, "Enter totals, without the holes");
  await fillIn(host, { Bruno: 5 });
  for (const [name, page] of Object.entries({ "club-play": host, scorer, "club-board": board })) await inspect(page, name, faults);
  await press(host, "Save the totals");
  await step(host, "Results");
  for (const text of ["Winner: Anna", "The last backup failed, but play goes on."]) await sees(host, text);
  await inspect(host, "club-results", faults);
  for (const [name, text] of [["Season 2027", "Anna"], ["Import matches from files", "Files: CSV"]]) {
    await host.getByRole("link", { name }).click();
    await sees(host, text);
    await inspect(host, name.split(" ")[0], faults);
  }
});

inBrowser("every set-up only fills in the form, and its game starts", async ({ box, server, open }) => {
  const names = ["A family tombola", "A hall's tombola", "Bingo night", "Tambola", "Loto", "A minigolf match"];
  const hosts = [];
  for (const name of names) {
    hosts.push(await open(server.link.href, smallLaptop));
    await press(hosts.at(-1), name);
  }
  assert.deepEqual(box.json("list"), []);
  await fillIn(hosts[0], { "Players, one name a line": "Anna\nBruno" });
  for (const host of hosts) {
    await press(host, "Start");
    await host.getByRole("tablist").waitFor();
  }
  assert.deepEqual(box.json("list").map(({ name, rules }) => [name, rules]), ["tombola", "tombola", "uk", "tambola", "loto", "club"].map((rules, at) => [names[at], rules]));
});

inBrowser("a damaged database is not backed up, and the console restores it", async ({ box, server, open }) => {
  box.play("new bingo A", "draw 5");
  async function backUp(tries) {
    await server.json("backups", { body: {} });
    await until(async () => (await server.json("server")).backup_tries === tries);
  }
  await backUp(1);
  const [[page, size]] = box.sql("SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'events'");
  box.write("games.db", box.bytes().fill(0, (page - 1) * size, page * size));
  await backUp(2);
  const { backups, failure } = await server.json("backups");
  assert.deepEqual([backups.length, /damaged/.test(failure)], [1, true]);
  const host = await open(server.link.href, smallLaptop);
  await press(host, "Restore");
  await sees(host, "The database cannot be read.");
  await host.getByRole("button", { name: "Restore this backup" }).press("Enter");
  await sees(host, "Bingo · Game 1");
  assert.deepEqual(box.json("show").drawn, [5]);
});
