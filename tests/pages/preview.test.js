// The console shows a file as gamelog understood it, and takes the host's word.
import assert from "node:assert/strict";
import { fillIn, handset, inBrowser, laptop, picture, press, sees, showsRow, unfold } from "../support/browser.js";
import { grid, range, until, writeStock } from "../support/sandbox.js";

const bestRow = "Name,1,2,3,4\nInes,2,3,1,2\nOtto,3,1,3,3\nPia,3,3,3,1\nParas,2,1,1,1\n";
const lanes = "Name,Rata,1,2\nInes,Lampi,2,2\nOtto,Lampi,3,2\nPia,Kallio,1,2\nRui,Kallio,4,3\n";

const file = (name, content) => ({ name, mimeType: "text/csv", buffer: Buffer.from(content) });
const choose = (host, label, ...files) => host.getByLabel(label).setInputFiles(files);
const tick = (host, line) => host.getByLabel(`Line ${line}:`);
const menu = (host, column) => host.getByLabel(new RegExp(`^Role of column ${column}\\b`));
const roles = (host) => host.locator(".file-table select").evaluateAll((menus) => menus.map((each) => each.selectedOptions[0].text).join());
const settled = (host) => host.locator(".preview [aria-busy=false]").waitFor({ state: "attached" });
const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);
const importPage = ({ server, open }, viewport = laptop) => open(`${server.link.href}&view=import`, viewport);

/** What each request with files says about them, from now on. */
function choicesSentBy(host) {
  const sent = [];
  host.on("request", (request) => {
    if (request.method() !== "POST") return;
    const { column, skip_line, keep_line, encoding, dry_run } = request.postDataJSON();
    sent.push(JSON.parse(JSON.stringify({ column, skip_line, keep_line, encoding, dry_run })));
  });
  return sent;
}

inBrowser("a line in doubt is settled with one click, and Start sends what is shown", async ({ box, server, open }) => {
  const host = await open(server.link.href, laptop);
  const sent = choicesSentBy(host);
  await fillIn(host, { Kind: "club" });
  assert.equal(await host.locator(".preview").count(), 0);
  await choose(host, "Scorecard file", file("card.csv", bestRow.replace("Otto", "<i>Otto</i>")));
  assert.equal(await tick(host, 5).evaluate((each) => each.indeterminate), true);
  assert.equal(await roles(host), "Name,Strokes,Strokes,Strokes,Strokes");
  await picture(host, "preview-line");
  await press(host, "Untick line 5");
  for (const text of ["3 players: Ines, <i>Otto</i>, Pia", "Winner: Ines (8)"]) await sees(host, text);
  assert.ok(await hasFocus(tick(host, 5)));
  await host.keyboard.press("Space");
  await sees(host, "Winner: Paras (5)");

  await tick(host, 2).uncheck();
  await menu(host, 5).selectOption("ignore");
  await sees(host, "Winner: Paras (4)");
  await tick(host, 2).check();
  await menu(host, 5).selectOption({ label: "Strokes" });
  await tick(host, 4).uncheck();
  assert.deepEqual(box.json("list"), []);
  await press(host, "Start");
  await host.getByRole("tab").first().waitFor();
  assert.deepEqual(sent.filter(({ dry_run }) => !dry_run), [{ skip_line: ["card.csv:4"], keep_line: ["card.csv:5"] }]);
  assert.deepEqual(box.json("show").players, ["Ines", "<i>Otto</i>", "Paras"]);
});

inBrowser("a column in doubt is settled in its menu, and each of two files with one name has its own choices", async (browser) => {
  const host = await importPage(browser);
  await choose(host, "Files: CSV", file("a.csv", "Name,1\nZed,2\nYan,3\n"), file("a.csv", lanes));
  await sees(host, "another game could start here");
  assert.equal(await roles(host), "Name,Choose…,Strokes,Strokes");
  await picture(host, "preview-column");
  await menu(host, 3).selectOption("course");
  await menu(host, 2).selectOption("course");
  await tick(host, 3).uncheck();
  await showsRow(host, "– | Lampi | 2 | 1 | Ines (4)");
  assert.equal(await roles(host), "Name,Course,Strokes,Strokes");
  await press(host, "Import");
  await sees(host, "Added 3 matches.");
  assert.deepEqual(browser.box.sql("SELECT player FROM results ORDER BY player").flat(), ["Ines", "Pia", "Rui", "Yan", "Zed"]);
});

inBrowser("one answer covers all the lines of a name, and can be taken back", async (browser) => {
  const host = await importPage(browser);
  const scores = bestRow.split("\n").slice(1, -1).map((row) => row.split(",")).flatMap(([name, ...holes]) => holes.map((score, hole) => `${name},${hole + 1},${score}`));
  await choose(host, "Files: CSV", file("long.csv", ["Name,Hole,Score", ...scores].join("\n")));
  await press(host, "Untick line 14…");
  await showsRow(host, "– | – | 4 | 3 | Ines (8)");
  await press(host, "Take back my changes");
  await press(host, "Tick line 14…");
  await showsRow(host, "– | – | 4 | 4 | Paras (5)");
});

inBrowser("where each player has a column, one in doubt becomes a player of its own", async (browser) => {
  const host = await importPage(browser);
  await choose(host, "Files: CSV", file("card.csv", "Hole,A,B,C,Z\n1,2,3,3,2\n2,3,1,3,1\n3,1,3,3,1\n4,2,3,1,1\n"));
  await menu(host, 5).selectOption("name");
  await showsRow(host, "– | – | 4 | 4 | Z (5)");
});

inBrowser("a roster has its own encoding beside a folded stock, and another file starts afresh", async ({ box, server, open }) => {
  const host = await open(server.link.href, laptop);
  const sent = choicesSentBy(host);
  await host.getByLabel("File of printed cards").setInputFiles(box.file(writeStock(box, Array(300).fill(grid))));
  await sees(host, "300 cards in the stock");
  assert.equal(await host.locator(".file-table").count(), 0);
  await unfold(host, "Many players");
  await choose(host, "Or a file of names", file("guests.csv", Buffer.from("Name;Cards\nJi\xf8\xed;3\nOtto;1\n", "latin1")));
  await sees(host, "line 2 is not text in UTF-8");
  await picture(host, "preview-encoding");
  await fillIn(host, { Encoding: "windows-1250" });
  await tick(host, 3).uncheck();
  await settled(host);
  await sees(host, /players?: Jiří/);
  assert.deepEqual(sent.at(-1), { encoding: ["guests.csv:windows-1250"], skip_line: ["guests.csv:3"], dry_run: true });

  await choose(host, "Or a file of names", file("guests.csv", "Rossi,Niccolò\nNeri,Anna\n"));
  await menu(host, 2).waitFor();
  assert.deepEqual(sent.at(-1), { dry_run: true });
  await menu(host, 2).selectOption("name");
  await sees(host, "Rossi Niccolò, Neri Anna");
  await press(host, "Start");
  await sees(host, "Printed cards: 300");
  assert.deepEqual(box.json("show").players.slice(0, 2), ["Rossi Niccolò", "Neri Anna"]);
});

inBrowser("a slow answer is waited for, but never replaces a newer one", async (browser) => {
  const host = await importPage(browser);
  await host.clock.install();
  const held = [];
  await host.route("**/api/import?*", (route) => held.push(route));
  await choose(host, "Files: CSV", file("card.csv", "Name,1\nInes,2\nOtto,3\nPia,4\n"));
  await until(() => held.length === 1);
  await host.clock.runFor(200_000);
  await held[0].continue();
  await tick(host, 2).uncheck();
  await until(() => held.length === 2);
  assert.equal(await host.getByRole("button", { name: "Import", exact: true }).isDisabled(), true);
  const older = await held[1].fetch();
  await tick(host, 3).uncheck();
  await until(() => held.length === 3);
  await held[2].continue();
  await showsRow(host, "– | – | 1 | 1 | Pia (4)");
  await held[1].fulfill({ response: older });
  await press(host, "Import");
  await until(() => held.length === 4);
  await host.clock.runFor(200_000);
  await held[3].continue();
  await sees(host, "Added 1 match.");
  assert.deepEqual([held.length, browser.box.json("show").players], [4, ["Pia"]]);
});

inBrowser("a long, wide file scrolls in its box to the question, and keeps its place and the focus", async (browser) => {
  const row = (name, game, strokes) => `${game},${name},${Array(23).fill(strokes)}`;
  const games = range(1, 249).flatMap((game) => ["Ines", "Otto", "Pia", "Rui"].map((name, at) => row(name, game, at + 2)));
  const last = [["Ines", 1, 3], ["Otto", 3, 1], ["Pia", 3, 3], ["Paras", 1, 1]].map(([name, first, rest]) => `250,${name},${first},${Array(22).fill(rest)}`);
  const text = [`Game,Name,${range(1, 23)}`, ...games, ...last].join("\n");
  for (const viewport of [{ width: 1366, height: 768 }, handset]) {
    const host = await importPage(browser, viewport);
    await choose(host, "Files: CSV", file("season.csv", text));
    await settled(host);
    const table = host.locator(".file-table");
    const [frame, asked] = [await table.boundingBox(), await table.locator("tr.in-doubt input").boundingBox()];
    assert.ok(asked.y > Math.max(frame.y, 0) && asked.y + asked.height < Math.min(frame.y + frame.height, viewport.height));
    assert.ok(frame.height < viewport.height / 2);
    assert.equal(await host.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    await picture(host, `preview-long-${viewport.width}`);

    const middle = table.locator("[aria-label^='Line 500:']");
    await middle.focus();
    await table.evaluate((each) => (each.scrollLeft = 300));
    const place = () => table.evaluate((each) => [each.scrollLeft, each.scrollTop, scrollY]);
    const before = await place();
    await host.keyboard.press("Space");
    await host.locator(".preview li", { hasText: "line 500: passed over" }).waitFor();
    assert.deepEqual([await place(), await hasFocus(middle)], [before, true]);
  }
});

inBrowser("a file past the limit is refused without an upload", async (browser) => {
  const { box } = browser;
  const host = await importPage(browser);
  const sent = choicesSentBy(host);
  await host.getByLabel("Files: CSV").setInputFiles(box.file(box.write("big.csv", Buffer.alloc((64 << 20) + 1))));
  await sees(host, "big.csv is too large: a file may have up to 64 MiB.");
  assert.deepEqual(sent, []);
});
