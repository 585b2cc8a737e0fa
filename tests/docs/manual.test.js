// Runs what the README and the manual show, and compares the output that they show.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { playEveryEvent } from "../support/every_event.js";
import { readProjectFile, root, scenario, until } from "../support/sandbox.js";
import { startServer } from "../support/server.js";
import { answersIn, blocksIn, isShownAs, stepsIn } from "../support/manual.js";

const pages = ["README.md", ...fs.readdirSync(path.join(root, "docs")).filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`)];

/** Runs a command on a terminal, and types each answer once its prompt is there. */
async function converse(box, command, answers) {
  const terminal = box.start(["-qec", `NO_COLOR=1 ${command}`, "/dev/null"], "script");
  let answered = 0;
  for (const { prompt, typed } of answers) {
    const asks = () => terminal.out.slice(answered).endsWith(prompt);
    await until(asks).catch(() => assert.fail(`${command} does not ask "${prompt}":\n${terminal.out}`));
    answered = terminal.out.length;
    terminal.stdin.write(`${typed}\n`);
  }
  await until(() => terminal.exitCode !== null, `${command} to end`);
  return { status: await terminal.done, stdout: terminal.out.replaceAll("\r\n", "\n") };
}

async function checkOutput(box, command, shown) {
  const answers = answersIn(shown);
  const { status, stdout } = answers.length > 0 ? await converse(box, command, answers) : box.exec("bash", ["-ec", `exec 2>&1; ${command}`]);
  assert.ok(isShownAs(stdout, shown), `${command}\nThe manual shows:\n${shown}\nThe program prints:\n${stdout}`);
  const showsAnError = /^gamelog: (?!warning: )/m.test(shown);
  assert.equal(status !== 0, showsAnError, `${command} exits with ${status}`);
}

for (const page of pages.filter((name) => stepsIn(name).length > 0)) {
  scenario(`the commands in ${page} work, and print what it shows`, async (box) => {
    fs.symlinkSync(path.join(root, "scripts"), box.file("scripts"));
    for (const { file, text, command, shown } of stepsIn(page)) {
      if (file) {
        box.write(file, text);
      } else if (shown !== undefined) {
        await checkOutput(box, command, shown);
      } else if (/ serve\b/.test(command)) {
        // Tests listen on loopback only, and on a free port.
        const server = await startServer(box, "--host 127.0.0.1 --port 0");
        assert.equal(await server.stop(), 0);
      } else {
        box.shell(command, { input: "\n\ny\nq\n", env: { GAMELOG_NO_INSTALL: "1" } });
      }
    }
  });
}

test("shown output may differ from the program's only at a …", () => {
  const printed = "Game 1 (tombola)\nSeal: 4f\nPot: 2.50\n";
  for (const shown of [printed, "…\nPot: 2.50\n", "Game 1 (tombola)\nSeal: …\n…\n"]) assert.ok(isShownAs(printed, shown), shown);
  const stale = ["", "Pot: 2.50\n", "Game 1 (tombola)\n", "…\nPot: 2.5\n", "…\nPot: 2.50\n…\n", "Game …\nPot: 2.50\n", "…\nPot: 2.50\nSeal: 4f\n", "…\nSeal: ..\n…\n"];
  for (const shown of stale) assert.ok(!isShownAs(printed, shown), shown);
});

scenario("scripts/run alone plays a demonstration, and leaves the user's games alone", (box) => {
  assert.match(box.shell(`${root}/scripts/run`, { env: { GAMELOG_NO_INSTALL: "1" } }), /Winners?: [^]*all is as the rules decide/);
  assert.equal(box.exists("games.db"), false);
});

scenario("the audit with sha256sum and sort gives the commitment, the order and the digest", (box) => {
  for (const { command } of stepsIn("docs/record.md").filter(({ shown }) => shown)) box.shell(command);
  const { drawn, fairness } = box.json("show");
  const [draw, cards] = blocksIn("docs/record.md", "bash");
  const [commitment, ...order] = box.shell(draw, { env: { SECRET: fairness.secret, SALT: fairness.salt } }).trim().split("\n");
  assert.equal(commitment, `${fairness.commitment}  -`);
  assert.deepEqual(order.slice(0, drawn.length).map(Number), drawn);
  assert.equal(box.shell(cards), `${fairness.cards_digest}  -\n`);
});

scenario("the audit with sha256sum and sort gives every lot", (box) => {
  box.ok("new tombola -g 50 -n 6 --ties lot --seed lots");
  box.ok("draw --salt luna --all");
  const { wins, fairness } = box.json("show");
  assert.ok(wins.some(({ tied }) => tied));
  for (const [at, { card, tied = [card] }] of wins.entries()) {
    const env = { SECRET: fairness.secret, SALT: fairness.salt, STEP: at + 1, TIED: tied.join(" ") };
    assert.equal(box.shell(blocksIn("docs/record.md", "bash")[2], { env }), `${card}\n`);
  }
});

scenario("the recipe with sqlite3 and sha256sum gives every game's seal", (box) => {
  playEveryEvent(box);
  box.ok(["rename", "A", 'Anna "la Rossa" | O\'Neill \\']);
  const recipe = blocksIn("docs/record.md", "bash").at(-1);
  for (const { id } of box.json("list")) {
    for (const move of [1, box.json(`show --game ${id}`).move]) {
      assert.equal(box.shell(recipe, { env: { GAME: id, MOVE: move } }), box.ok(`seal --game ${id} --at ${move}`));
    }
  }
});

scenario("the SQL recipes give the right answers", (box) => {
  playEveryEvent(box);
  const [winners, holes, lengths, numbers, owed] = blocksIn("docs/sql.md", "sql").map((recipe) => box.sql(recipe));
  const games = box.json("list").map(({ id }) => box.json(`show --game ${id}`));
  assert.deepEqual(winners.filter(([name]) => name.length === 1), [["A", 1, 2], ["B", 1, 2]]);
  assert.deepEqual(holes, [[1, 2, 4], [2, 2, 2]]);
  assert.deepEqual(lengths.map(([kind, count, , calls]) => [kind, count, calls]), [["bingo", 1, games[3].drawn.length], ["minigolf", 2, null], ["tombola", 1, 3]]);
  const drawn = games.flatMap((game) => game.drawn ?? []);
  assert.deepEqual(new Map(numbers), new Map(drawn.map((number) => [number, drawn.filter((other) => other === number).length])));
  assert.deepEqual(owed, [["Niccolò", "4.01"], ["Pëtr", "12.02"], ["card 3", "4.00"]]);
});

scenario("the manual lists every view with its columns", (box) => {
  box.ok("new bingo");
  for (const [view] of box.sql("SELECT name FROM sqlite_master WHERE type = 'view' AND name NOT LIKE '%events'")) {
    const columns = box.sql(`SELECT name FROM pragma_table_info('${view}')`).join(", ");
    assert.ok(readProjectFile("docs/sql.md").includes(`| \`${view}\` | \`${columns}\``), view);
  }
});

test("every link leads to a file, and to a heading if it names one", () => {
  const anchorsIn = (page) =>
    [...readProjectFile(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));
  for (const page of [...pages, "CHANGELOG.md"]) {
    for (const [link, file, anchor] of readProjectFile(page).matchAll(/\]\(([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = file ? path.join(path.dirname(page), file) : page;
      assert.ok(fs.existsSync(path.join(root, target)), `${page}: ${link}`);
      if (anchor) assert.ok(anchorsIn(target).includes(anchor), `${page}: ${link}`);
    }
  }
});
