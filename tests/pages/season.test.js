// A club's season from the pages alone.
import assert from "node:assert/strict";
import fs from "node:fs";
import { assertBoardFits, fillIn, handset, inBrowser, laptop, picture, press, printed, projector, rowsOf, sees, showsRow, step, unfold } from "../support/browser.js";
import { until } from "../support/sandbox.js";

const history = `Date,Course,Name,Town,1,2,3,Total
2025-03-02,Park,Anna R.,Rho,2,2,2,6
2025-03-02,Park,Bruno,Pero,3,3,1,7
2025-03-09,Park,Anna,Rho,1,2,2,5
2025-03-09,Park,Bruno,Pero,3,3,3,9
2025-03-16,Park,Anna,Rho,2,2,2,9
2025-03-16,Park,Bruno,Pero,2,2,2,6
`;

async function score(phone, cards) {
  for (const player of Object.keys(cards)) await phone.getByLabel(player, { exact: true }).check();
  await press(phone, "Done");
  for (const hole of [1, 2, 3]) {
    
    await phone.getByLabel("Go to a hole").selectOption({ index: hole - 1 });
    for (const [player, strokes] of Object.entries(cards))
      await phone.getByRole("group", { name: player, exact: true }).getByRole("button", { name: `${strokes[hole - 1]}`, exact: true }).press("Enter");
  }
}

inBrowser("a season of imported and played matches", async ({ box, server, open }) => {
  const host = await open(server.link.href, laptop);
  await host.getByRole("link", { name: "Import matches from files" }).click();
  const choose = (text) => host.getByLabel("Files: CSV").setInputFiles({ name: "history.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await choose(history);
  await fillIn(host, { Season: "2025" });
  for (const text of ["This would add 2 matches", /history.csv: line 6: /, /passed over.*'Town'/]) await sees(host, text);
  await showsRow(host, "March 9, 2025 | Park | 3 | 2 | Anna (5)");
  await picture(host, "season-preview");
  assert.deepEqual(box.json("list"), []);
  await host.getByRole("button", { name: "Import the sound matches" }).dblclick();
  await sees(host, "Added 2 matches.");
  await choose(history.replace("2,2,2,9", "2,2,5,9"));
  await sees(host, "2 matches are there already");
  await press(host, "Import");
  await host.getByRole("link", { name: "Season 2025" }).click();
  await showsRow(host, "1 | Anna R. | 1 | 6 | 6.00");
  await unfold(host, "Correct a name in every match");
  await host.locator("form", { hasText: "New name" }).getByRole("combobox").selectOption("Anna R.");
  await fillIn(host, { "New name": "Anna" });
  await press(host, "Rename");
  await showsRow(host, "1 | Anna | 3 | 5 | 6.67");

  await host.getByRole("link", { name: "All games" }).click();
  await fillIn(host, { Kind: "club", "Name of the game (optional)": "Spring Open", "Players, one name a line": "Anna\nBruno" });
  for (const part of ["Season, date and course", "Holes and rules"]) await unfold(host, part);
  await fillIn(host, { Season: "2025", Date: "2025-03-23", Course: "Park", "Par (one for all holes, or one for each)": 3, Holes: 3 });
  await picture(host, "season-setup");
  await press(host, "Start");
  await sees(host, "March 23, 2025 · Park · par 9");
  await fillIn(host, { "Par (one for all holes, or one for each)": "2 2 3", "Cards that count for a team": 1 });
  await press(host, "Save");
  await sees(host, "par 7");
  await fillIn(host, { Name: "Carla", Class: "Juniors", Team: "Blues", Handicap: 4 });
  await press(host, "Add player");
  await showsRow(host, "Carla | Juniors | Blues | 4");
  await unfold(host, "Change or withdraw a player");
  for (const [Player, Team] of [["Anna", "Reds"], ["Bruno", "Blues"]]) {
    await fillIn(host, { Player, Class: "Seniors", Team });
    await host.getByLabel("Team", { exact: true }).last().press("Enter");
    await showsRow(host, `${Player} | Seniors | ${Team} | –`);
    await until(async () => (await host.getByLabel("Team", { exact: true }).last().inputValue()) === "");
  }
  await picture(host, "season-prepare");
  await fillIn(host, { "Players in a group, at most": 2 });
  const [download] = await Promise.all([host.waitForEvent("download"), press(host, "Scorecards (PDF)")]);
  fs.copyFileSync(await download.path(), box.file("cards.pdf"));
  assert.match(box.shell("pdftotext cards.pdf -"), /Start list[^]*Group 2/);

  const linkTo = (name) => host.getByRole("link", { name }).getAttribute("href");
  await score(await open(await linkTo("For scorers"), handset), { Anna: [2, 2, 2], Bruno: [1, 2, 3], Carla: [3, 3, 3] });
  await step(host, "Results");
  await sees(host, "Winners: Anna, Bruno");
  await fillIn(host, { "Who won the play-off?": "Bruno" });
  await picture(host, "season-results");
  await press(host, "Save");
  await sees(host, "Winner: Bruno");

  const board = await open(await linkTo("Open the board"), projector);
  const tables = {
    Leaderboard: ["1 | Bruno (play-off) | 3 | 1 | −1 | 6", "2 | Anna (play-off) | 3 | 0 | −1 | 6", "3 | Carla | 3 | 0 | +2 | 9"],
    "Class Juniors": ["1 | Carla | 3 | 0 | +2 | 9"],
    "Class Seniors": ["1 | Bruno (play-off) | 3 | 1 | −1 | 6", "2 | Anna (play-off) | 3 | 0 | −1 | 6"],
    "With handicaps": ["1 | Carla | 9 | 4 | 5", "2 | Bruno | 6 | – | 6", "2 | Anna | 6 | – | 6"],
    Teams: ["1 | Blues | 1 of 1 | 6", "1 | Reds | 1 of 1 | 6"],
  };
  for (const [name, rows] of Object.entries(tables)) {
    await board.getByRole("heading", { name }).waitFor();
    assert.deepEqual((await rowsOf(board)).sort(), rows.sort());
  }
  await assertBoardFits(board, "board-teams");

  await host.getByRole("link", { name: "Season 2025" }).click();
  for (const row of ["1 | Anna | 4 | 5 | 6.50", "3 | Carla | 1 | 9 | 9.00", "1 | 9 | 2 | 2.11 | "]) await showsRow(host, row);
  await picture(host, "season");
  await unfold(host, "What counts");
  await fillIn(host, { Class: "Ladies" });
  await host.keyboard.press("Enter");
  await sees(host, "the classes are 'Juniors', 'Seniors'");
  await fillIn(host, { Class: "", "Best results that count": 2 });
  await host.keyboard.press("Enter");
  await showsRow(host, "1 | Anna | 4 | 5 | 5.50");
  await showsRow(await printed(host, "Print the standings"), "1 | Anna | 4 | 5 | 5.50");
});

inBrowser("files that together are too large for the server are refused in words, and not tried for ever", async ({ box, server, open }) => {
  const host = await open(`${server.link.href}&view=import`, laptop);
  await host.getByLabel("Files: CSV").setInputFiles(["a.csv", "b.csv"].map((name) => box.file(box.write(name, Buffer.alloc(37 << 20, history)))));
  await host.getByText("96 MiB").waitFor({ timeout: 120_000 });
});

inBrowser("a season's lists of players are whole, whatever the standings count", async ({ box, server, open }) => {
  const file = (text) => box.write("card.csv", text);
  box.ok(`import ${file("Name,Class,1,2\nAnna,Juniors,1,1\nBruno,Seniors,3,3\n")} --season 2027`);
  const host = await open(`${server.link.href}&season=2027`, laptop);
  const list = (panel) => host.locator("section", { has: host.getByRole("heading", { name: panel, exact: true }) }).locator("select[name=player]");
  await list("The holes").selectOption("Anna");
  await showsRow(host, "1 | 1 | 1 | 1.00 | ");
  await unfold(host, "What counts");
  await fillIn(host, { Class: "Seniors" });
  await host.keyboard.press("Enter");
  await showsRow(host, "1 | Bruno | 1 | 6 | 6.00");
  assert.equal(await list("The holes").inputValue(), "Anna");

  box.ok(`import ${file("Name,1,2,3\nCarla,2,2,2\n")} --season 2027`);
  await host.reload();
  await sees(host, "rounds of 2 and 3 holes");
  assert.deepEqual(await list("The holes").locator("option").allTextContents(), ["all", "Anna", "Bruno", "Carla"]);
  assert.deepEqual(await list("Standings").locator("option").allTextContents(), ["", "Anna", "Bruno", "Carla"]);
});

inBrowser("the import page gives a season, replaces a corrected match, and the standings go by par", async ({ box, server, open }) => {
  const weeks = (strokes) => `Date,Course,Name,1,2\n2027-03-07,Park,Par,2,2\n2027-03-07,Park,Anna,3,3\n2027-03-14,Quarry,Par,5,5\n2027-03-14,Quarry,Bruno,4,${strokes}\n`;
  box.ok(`import ${box.write("weeks.csv", weeks(7))}`);
  const host = await open(`${server.link.href}&view=import&season=2027`, laptop);
  const choose = (text) => host.getByLabel("Files: CSV").setInputFiles({ name: "weeks.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await choose(weeks(4));
  for (const text of ["the same match as game 2", "1 match without a season joins this one."]) await sees(host, text);
  await fillIn(host, { "If a match is there with other scores": "replace" });
  await sees(host, "replaces game 2");
  await press(host, "Import");
  await host.getByRole("link", { name: "Season 2027" }).click();
  for (const row of ["1 | Bruno | 1 | 8 | 8.00 | -2.00", "2 | Anna | 1 | 6 | 6.00 | +2.00"]) await showsRow(host, row);

  await host.goto(`${server.link.href}&game=3`);
  await step(host, "Prepare");
  await unfold(host, "Change or withdraw a player");
  await fillIn(host, { Player: "Bruno" });
  await press(host, "Disqualify");
  await showsRow(host, "Bruno (disqualified) | – | – | –");
  assert.deepEqual(box.json("standings --season 2027").map(({ player }) => player), ["Anna"]);
});
