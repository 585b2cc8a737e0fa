// The console's forms come from the kinds' tables of options.
import assert from "node:assert/strict";
import { consoleOf, fillIn, inBrowser, laptop, press, sees, step, unfold } from "../support/browser.js";
import { drawEach, grid, until, writeStock } from "../support/sandbox.js";

const formsOf = async (server) => (await fetch(`${server.link.origin}/console/forms/en.json`)).json();

/** The console, as it would be if `change` were made to the fields of each command. */
async function consoleWith({ server, open }, change) {
  const forms = await formsOf(server);
  for (const commands of Object.values(forms)) for (const command of Object.keys(commands)) commands[command] = change(commands[command], command);
  const host = await open("/icon.svg", laptop);
  await host.route("**/console/forms/*", (route) => route.fulfill({ json: forms }));
  return host;
}

const styles = ["uk", "tambola", "loto"];

/** These have no form: a tap is all that they take, or their keys have a test of their own. */
const withoutForm = ["undo", "hit", "score", "disqualify"];

/** The options for which something else stands, and what that is called. */
const standIns = {
  "new price": "Price of a card",
  "prizes price": "Price of a card",
  "rematch price": "Price of a card",
  "new pattern": "Add a pattern of your own",
  "prizes pattern": "Add a pattern of your own",
  "rematch pattern": "Add a pattern of your own",
  "rematch unsold": "The cards",
  "rematch ahead": "Prepare it ahead",
  "unsell cards": "Cancel sale",
  "unsell count": "Cancel sale",
  "unsell by": "Cancel sale",
  "claim shop": "Add a shop-bought card",
  "claim numbers": "Its numbers, as they are read out",
  "claim to": "Whose shop-bought card?",
  "withdraw player": "player player",
  "withdraw cancel": "Withdraw",
  "withdraw disqualified": "Disqualify",
  "withdraw cut": "Missed the cut",
  "withdraw absent": "Strike 1 absent player",
  "standings season": "Season 2027",
  "stats season": "Season 2027",
  "import encoding": "files encoding",
  "import skip_faulty": "Import the sound matches",
};

inBrowser("each labelled option of the tables has its field in the console, and so has a new one of any command", async (browser) => {
  const { box, server } = browser;
  const withNovelty = (fields) => [...fields, { member: "novelty", type: "text" }];
  const host = await consoleWith(browser, (fields, command) => withNovelty(fields).map((field) => ({ ...field, label: `${command} ${field.member}` })));
  const forms = await formsOf(server);
  const seen = Object.fromEntries(Object.keys(forms).map((rules) => [rules, new Set()]));
  async function look(rules) {
    const parts = host.locator("label > span, label.tick, button, h1, ol[aria-label]");
    for (const words of await parts.evaluateAll((all) => all.map((part) => part.getAttribute("aria-label") ?? part.textContent))) seen[rules].add(words);
  }
  async function lookAtEachStep(rules) {
    for (const tab of await host.getByRole("tab").all()) {
      await tab.press("Enter");
      await look(rules);
    }
  }
  async function openGame(rules, creation) {
    const { game } = box.json(`new ${creation}`);
    await host.goto(consoleOf(server, game));
    await host.getByRole("heading", { name: `Game ${game}` }).waitFor();
    await lookAtEachStep(rules);
  }
  async function lookAtFiles(rules, label) {
    for (const name of ["a.csv", "a.xlsx"]) {
      await host.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from("") });
      await look(rules);
    }
  }

  await host.goto(server.link.href);
  for (const [rules, kind, choice] of [["tombola", "tombola"], ["bingo", "bingo"], ...styles.map((style) => [style, "bingo", "style"]), ["hits", "minigolf"], ["holes", "minigolf", "rules"], ["club", "club"]]) {
    await host.getByLabel("Kind").selectOption(kind);
    if (choice) await host.locator(`[name=${choice}]`).selectOption(rules, { force: true });
    await lookAtFiles(rules, rules === "club" ? "new scores" : "new roster");
  }

  for (const [rules, kind] of [["tombola", "tombola"], ["bingo", "bingo"], ...styles.map((style) => [style, `bingo --style ${style}`])]) {
    await openGame(rules, `${kind} Anna --claims late --prize-order any --stock ${writeStock(box, [grid, grid])}`);
    box.ok("sell 1-2");
    drawEach(box, grid[0].filter(Boolean));
    await step(host, "Call");
    await sees(host, "5 of 90");
    await host.getByRole("button", { name: "Add a shop-bought card" }).press("Enter");
    await fillIn(host, { "claim cards": "1 2", "claim prize": { index: 1 } });
    await press(host, "Award the prize");
    await sees(host, "2 cards tie for");
    await host.getByRole("tab", { name: "Prepare" }).press("Enter");
    await host.locator("[name=unsold]").selectOption("charged", { force: true });
    await lookAtEachStep(rules);
  }
  for (const rules of ["hits", "holes"]) await openGame(rules, `minigolf Anna --rules ${rules}`);
  await openGame("club", "minigolf Anna Bruno --rules club --holes 1 --rounds 2 --season 2027");
  box.play("score Anna 1 2", "score Anna 1 2 --round 2");
  await step(host, "Play");
  await host.getByText("Strike 1 absent player").waitFor({ state: "attached" });
  await look("club");
  box.play("score Bruno 1 2", "score Bruno 1 2 --round 2");
  await step(host, "Results");
  await sees(host, "Who won the play-off?");
  await look("club");
  await host.getByRole("link", { name: "Season 2027" }).click();
  await sees(host, "The holes");
  await look("club");
  await host.getByRole("link", { name: "Import matches from files" }).click();
  await lookAtFiles("club", "Files: CSV");
  await host.getByLabel("Files: CSV").setInputFiles(box.file(box.write("faulty.csv", "Game,Name,H1,Total\n1,Ines,2,2\n2,Otto,2,5\n")));
  await sees(host, "This would add 1 match");
  await look("club");

  // Only a scorecard has dates, or can be there already.
  const applies = (rules, option) => rules === "club" || !["files dates", "files existing"].includes(option);
  for (const [rules, commands] of Object.entries(forms)) {
    const options = Object.entries(commands).flatMap(([command, fields]) => (withoutForm.includes(command) ? [] : withNovelty(fields).map(({ member }) => `${command} ${member}`)));
    assert.ok(options.length > 15, rules);
    assert.deepEqual(options.filter((option) => applies(rules, option) && !seen[rules].has(standIns[option] ?? option)), [], rules);
  }
});

inBrowser("a new option of each type is sent as its type says, and only once it is filled in", async (browser) => {
  const types = { text: " a b ", amount: "2.50", date: "2027-03-07", number: 4, numbers: "1, 2 x", lines: "a\n\n b", tick: true, choice: "second" };
  const choices = [["first", "The first"], ["second", "The second"]];
  const novelties = Object.keys(types).map((type) => ({ member: type, label: `New ${type}`, type, section: "Novelties", ...(type === "choice" && { choices }) }));
  const host = await consoleWith(browser, (fields, command) => (command === "new" ? [...fields, ...novelties] : fields));
  const bodies = [];
  await host.route("**/api/games?*", (route) => {
    if (route.request().method() === "GET") return route.continue();
    bodies.push(route.request().postDataJSON());
    return route.fulfill({ status: 400, json: { error: { code: "bad_usage", message: `Refusal ${bodies.length}` } } });
  });
  await host.goto(browser.server.link.href);
  await press(host, "Start");
  await sees(host, "Refusal 1");
  await unfold(host, "Novelties");
  await fillIn(host, Object.fromEntries(Object.entries(types).map(([type, value]) => [`New ${type}`, value])));
  await press(host, "Start");
  await sees(host, "Refusal 2");
  const filledIn = { text: "a b", amount: "2.50", date: "2027-03-07", number: 4, numbers: [1, 2, "x"], lines: ["a", "b"], tick: true, choice: "second" };
  assert.deepEqual(bodies, [{ kind: "tombola" }, { kind: "tombola", ...filledIn }]);
});

inBrowser("what is typed outlasts another's move and a look at another step, and the rest of the form follows the game", async ({ box, server, open }) => {
  box.ok("new minigolf Anna --rules club --course Park");
  const host = await open(consoleOf(server), laptop);
  await host.getByLabel("Season", { exact: true }).pressSequentially("Sprng");
  for (const key of ["ArrowLeft", "ArrowLeft"]) await host.keyboard.press(key);
  box.ok("edit --course Quarry");
  await until(async () => (await host.getByLabel("Course").inputValue()) === "Quarry");
  await host.keyboard.type("i");
  await step(host, "Play");
  await step(host, "Prepare");
  await press(host, "Save");
  await sees(host, "Season Spring");
  assert.equal(box.json("show").course, "Quarry");
});

inBrowser("a chosen file is still shown, and sent, after a look at another kind", async ({ box, server, open }) => {
  const host = await open(server.link.href, laptop);
  const stock = host.getByLabel("File of printed cards");
  await stock.setInputFiles(box.file(writeStock(box, [grid])));
  for (const kind of ["club", "bingo"]) await host.getByLabel("Kind").selectOption(kind);
  assert.equal(await stock.evaluate(({ files }) => files.length), 1);
  await press(host, "Start");
  await sees(host, "Printed cards: 1");
});
