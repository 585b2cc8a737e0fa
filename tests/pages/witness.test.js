// A guest's phone checks the draw.
import assert from "node:assert/strict";
import { handset, inBrowser, picture, projector, sees } from "../support/browser.js";
import { grid, until, writeStock } from "../support/sandbox.js";

const agrees = /✓ This phone has checked the draw/;
const showsCall = (phone, call) => sees(phone, `${call} of 90`);

/** Two equal cards, so that the prize goes by lot. */
async function watchedGame({ box, open }) {
  box.play(`new bingo --stock ${writeStock(box, [grid, grid])} --prize bingo=ham`, "sell 1-2");
  const phone = await open(box.json("links").room.path, handset);
  await sees(phone, "This phone checks the draw when the game is over.");
  box.ok("draw --salt caffè --count 3");
  await showsCall(phone, 3);
  return phone;
}

/** As a host with a shell could, in one step. */
function tamper(box, change) {
  const triggers = box.sql("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'");
  box.sql(`BEGIN; ${triggers.map(([name]) => `DROP TRIGGER ${name};`).join("")} ${change}; ${triggers.map(([, sql]) => `${sql};`).join("")} COMMIT`);
}
const lastDrawn = "seq = (SELECT max(seq) FROM events WHERE type = 'number_drawn')";

inBrowser("an honest draw and its lot are checked, and an undo is listed", async (given) => {
  const { box, open } = given;
  const phone = await watchedGame(given);
  const board = await open(box.json("links").room.path, projector);
  const groups = box.json("show").fairness.commitment.match(/..../g).slice(0, 4).join(" ");
  for (const page of [phone, board]) await sees(page, groups);
  const third = box.json("show").drawn[2];
  box.ok("undo");
  await sees(phone, `Seen here, and then taken back: ${third} at call 3.`);
  const hasChecker = () => phone.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => /checker|sha256/.test(name)));
  assert.equal(await hasChecker(), false);
  box.ok("draw --all");
  await sees(phone, `Numbers that agree: ${box.json("show").drawn.length}. Lots that agree: 1.`);
  assert.equal(await phone.getByText(agrees).count(), 1);
  assert.equal(await hasChecker(), true);
  assert.doesNotMatch(await board.locator("main").innerText(), /[0-9a-f]{20}/);
  await picture(phone, "witness");
  const late = await open(box.json("links").room.path, handset);
  await sees(late, "This phone came after the first number");
  assert.equal(await late.getByText(agrees).count(), 0);
});

inBrowser("a number and a lot that were changed in the record are named", async (given) => {
  const { box } = given;
  const phone = await watchedGame(given);
  const { drawn } = box.json("show");
  const other = [1, 2, 3, 4].find((number) => !drawn.includes(number));
  tamper(box, `UPDATE events SET data = json_set(data, '$.number', ${other}) WHERE ${lastDrawn}`);
  box.ok("draw --all");
  await sees(phone, `✗ Call 3 was ${other}, but the secret gives ${drawn[2]}.`);
  await sees(phone, `taken back: ${drawn[2]} at call 3.`);
  const [{ card }] = box.json("show").wins;
  tamper(box, `UPDATE events SET data = json_set(data, '$.card', '${3 - card}') WHERE type = 'prize_won'`);
  // A server reads a game again only if its last event is another.
  tamper(box, "UPDATE events SET recorded_at = strftime('%Y-%m-%dT%H:%M:%fZ') WHERE type = 'game_finished'");
  box.ok("void");
  await sees(phone, `✗ A lot went to card ${3 - card}, but the secret gives card ${card}.`);
  assert.equal(await phone.getByText(/has checked/).count(), 0);
  await picture(phone, "witness-differs");
});

inBrowser("another secret and salt, which agree with the rest of the record, are found out", async (given) => {
  const { box } = given;
  const phone = await watchedGame(given);
  box.play("new bingo --seed other --db other.db", "end --db other.db");
  const { secret, commitment } = box.json("show --db other.db").fairness;
  tamper(
    box,
    `UPDATE game_secrets SET secret = '${secret}'; UPDATE events SET data = json_set(data, '$.commitment', '${commitment}') WHERE seq = 1;
     UPDATE events SET data = json_set(data, '$.salt', 'tea') WHERE type = 'draw_opened'; DELETE FROM events WHERE ${lastDrawn}`,
  );
  box.ok("draw --all");
  await sees(phone, "✗ The secret does not belong to the commitment that this phone kept.");
  await sees(phone, "✗ The salt was “caffè”, and the record now has “tea”.");
});

inBrowser("typed balls and a bag cannot be checked, and a game that a restore took away is listed", async ({ box, open }) => {
  box.ok("new bingo A");
  const phone = await open(box.json("links").room.path, handset);
  await sees(phone, "Is the draw fair?");
  box.play("draw 5", "draw --count 3");
  const free = [6, 7, 8, 9].find((number) => !box.json("show").drawn.includes(number));
  box.play(`draw ${free} --instead-of 5`, "draw --all", "backup before.db");
  await sees(phone, "These calls were typed by hand, and cannot be checked: 1.");
  await sees(phone, `Numbers that agree: ${box.json("show").drawn.length - 1}.`);
  box.play("rematch --bag", "draw 44");
  await showsCall(phone, 1);
  box.ok("end");
  await sees(phone, "The numbers came from a real bag");
  box.ok("restore before.db");
  await sees(phone, "This game is no longer in the record. Numbers that this phone saw of it: 44.");
  await until(async () => (await phone.getByText("✗").count()) === 1);
});

inBrowser("a lot that left the record, and play after the secret was shown, get no tick", async ({ box, open }) => {
  box.play(`new bingo --stock ${writeStock(box, [grid, grid])} --prize line=wine --prize bingo=ham`, "sell 1-2");
  const phone = await open(box.json("links").room.path, handset);
  await sees(phone, "Is the draw fair?");
  box.ok("end");
  await sees(phone, "Seals on this phone");
  box.ok("undo");
  await phone.getByText("Seals on this phone").waitFor({ state: "detached" });
  box.ok("draw --salt chosen");
  while (box.json("show").wins.length === 0) box.ok("draw");
  await sees(phone, "2 cards tie:");
  const [{ card }] = box.json("show").wins;
  tamper(box, `UPDATE events SET data = json_set(data, '$.card', '${3 - card}', '$.tied', json('[]')) WHERE type = 'prize_won'`);
  box.ok("draw --all");
  for (const text of [`This phone saw a lot go to card ${card}, which`, "The game went on after its secret was shown"]) await sees(phone, text);
  assert.equal(await phone.getByText("✓").count(), 0);
});

inBrowser("a draw that a restore began again differs only in its salt, and a game that a phone slept through is checked", async ({ box, open }) => {
  box.play("new bingo A", "backup before.db");
  const { path } = box.json("links").room;
  const [phone, pocketed] = [await open(path, handset), await open(path, handset)];
  for (const page of [phone, pocketed]) await sees(page, "Is the draw fair?");
  await pocketed.goto("about:blank");
  box.ok("draw --salt one --count 3");
  await showsCall(phone, 3);
  box.play("restore before.db", "draw --all");
  await sees(phone, "✗ The salt was “one”");
  assert.equal(await phone.getByText("✗").count(), 1);
  box.ok("rematch");
  await pocketed.goBack();
  await sees(pocketed, agrees);
});
