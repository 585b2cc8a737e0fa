// Twelve weeks of a league of thirty, on two courses, from the console alone; and then its site.
import assert from "node:assert/strict";
import fs from "node:fs";
import { consoleOf, fillIn, handset, inBrowser, laptop, picture, press, rowsOf, sees, showsRow, step, unfold } from "../support/browser.js";
import { until } from "../support/sandbox.js";

const names = ["Anna", "Bruno", "Carla", "Dario", "Elena", "Zoë"].flatMap((first) => ["Rossi", "Lindqvist", "O'Neill", "Müller", "van der Berg"].map((last) => `${first} ${last}`));
const dateOf = (week) => new Date(Date.UTC(2027, 2, 7 * week)).toISOString().slice(0, 10);
const strokesOf = (player, week) => ((player + week) % 11 === 0 ? "" : 36 + Math.floor(player / 3) + ((player * 7 + week * week * (player + 3)) % 9));

const paste = (input, lines) =>
  input.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, `${lines.join("\r\n")}\r\n`);

async function playWeek(host, week) {
  await sees(host, new RegExp(`Game ${week}$`));
  if (week === 2) {
    await fillIn(host, { "Par (one for all holes, or one for each)": 3 });
    await press(host, "Save");
    await sees(host, "Lake · par 54");
  }
  if (week === 5) {
    await unfold(host, "Shorten the match");
    await fillIn(host, { "Closed holes": 7 });
    await picture(host, "league-prepare");
    await press(host, "Save");
    await sees(host, "Park · par 34");
  }
  await step(host, "Play");
  await host.getByText("Enter totals, without the holes").press("Enter");
  await paste(host.locator(".totals input").first(), names.map((_, player) => strokesOf(player, week) && strokesOf(player, week) + (week % 2 ? 0 : 18)));
  if (week === 3) await picture(host, "league-totals");
  await host.getByRole("button", { name: "Save the totals" }).dblclick();
  await host.getByRole("button", { name: /Strike \d absent/ }).press("Enter");
  await step(host, "Results");
  await sees(host, /Winners?: /);
  if (week === 6) await picture(host, "league-results");
}

inBrowser("a league from the console, and its site on a phone", async ({ box, server, open }) => {
  const host = await open(server.link.href, laptop);
  await fillIn(host, { Kind: "club", "Players, one name a line": names.join("\n") });
  for (const part of ["Season, date and course", "League"]) await unfold(host, part);
  await fillIn(host, { Season: "2027", Date: dateOf(1), Course: "Park", "Par (one for all holes, or one for each)": 2 });
  await fillIn(host, { "Points by place, such as 10,8,6, or “field”": "field", "The points go by": "net", Handicaps: "auto" });
  await picture(host, "league-setup");
  await press(host, "Start");
  for (let week = 1; week <= 12; week++) {
    await playWeek(host, week);
    if (week === 12) break;
    await fillIn(host, { Date: dateOf(week + 1), Course: week % 2 ? "Lake" : "Park" });
    await press(host, "Rematch");
  }
  assert.deepEqual(box.json("courses").map(({ course, par, matches }) => [course, par, matches]), [["Lake", 54, 6], ["Park", 36, 6]]);
  assert.deepEqual(box.json("verify --all").notes, []);

  await host.goto(`${server.link.href}&season=2027`);
  await unfold(host, "What counts");
  await fillIn(host, { "Best results that count": 8 });
  await host.getByLabel("Best results that count").press("Enter");
  const standings = box.json("standings --season 2027 --best 8");
  const dropped = standings.flatMap(({ results }) => results).filter(({ counts }) => !counts).length;
  await until(async () => (await host.locator("s").count()) === dropped, "the dropped weeks");
  assert.ok((await rowsOf(host))[0].startsWith(`1. ${standings[0].player} | ${standings[0].points} | `));
  await picture(host, "league-season");
  const [download] = await Promise.all([host.waitForEvent("download"), press(host, "Download the site (zip)")]);
  fs.copyFileSync(await download.path(), box.file("site.zip"));
  box.shell("cmake -E make_directory site && cmake -E chdir site cmake -E tar xf ../site.zip");
  box.ok("publish --season 2027 --best 8 -o again");
  assert.equal(box.shell("diff -r site again && ls site | wc -l").trim(), `${1 + 12 + 30 + 2}`);

  const phone = await open(`file://${box.file("site/index.html")}`, handset);
  assert.equal(await phone.locator("polyline").count(), 30);
  for (const [page, onward] of [["index", standings[0].player], ["player", dateOf(3)], ["match", "Park"], ["course", "Standings: 2027"]]) {
    await picture(phone, `site-${page}`);
    assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), handset.width, page);
    await phone.getByRole("link", { name: onward, exact: true }).first().click();
  }
  assert.equal(await phone.locator("s").count(), dropped);
  if (process.env.GAMELOG_SCREENSHOTS) await phone.pdf({ path: `${process.env.GAMELOG_SCREENSHOTS}/site.pdf`, format: "A4" });
});

inBrowser("totals are typed down the column, and replace nothing unasked", async ({ box, server, open }) => {
  box.play("new minigolf Anna Bruno Carla --rules club --holes 2 --rounds 2 --season S", "score Carla 1 3 3");
  const host = await open(consoleOf(server), laptop);
  await unfold(host, "Enter totals, without the holes");
  await host.locator(".totals input").first().focus();
  host.agrees = false;
  await host.keyboard.type("4\n5\n7\n");
  await until(() => host.asked.length > 0);
  assert.deepEqual([host.asked, box.json("show").totals], [["Replace Carla 6 → 7?"], []]);
  host.agrees = true;
  await press(host, "Save the totals");
  await showsRow(host, "3 | Carla | 2 | 7 | – | 0 | 7");
  await paste(host.locator(".totals input").nth(1), [1, 2, 3]);
  await sees(host, "That column has 3 lines, and 2 players are left from here.");
  box.ok("new minigolf Dario --rules club --holes 2 --season S");
  await host.goto(consoleOf(server, 2));
  await fillIn(host, { Name: "Brunno" });
  await press(host, "Add player");
  await sees(host, /'Brunno' is new in the season 'S', which has 'Bruno'/);
});

inBrowser("a score that is not sent yet stays on its hole when an earlier one is closed", async ({ box, server, open }) => {
  box.ok("new minigolf Anna --rules club --holes 4");
  const host = await open(consoleOf(server), laptop);
  const phone = await open(await host.getByRole("link", { name: "For scorers" }).getAttribute("href"), handset);
  await phone.getByLabel("Anna", { exact: true }).check();
  await phone.route("**/moves?*", (route) => route.abort());
  for (const hole of [2, 3]) {
    await phone.getByLabel("Go to a hole").selectOption({ index: hole - 1 });
    await press(phone, `${hole}`);
  }
  box.ok("edit --close 2");
  await until(async () => (await phone.getByLabel("Go to a hole").locator("option").count()) === 3);
  await sees(phone, "Hole 3 of 4");
  await phone.unroute("**/moves?*");
  await sees(phone, "That hole no longer counts.");
  await until(() => box.sql("SELECT hole, points FROM scores").join() === "3,3");
});
