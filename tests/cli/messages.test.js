// A message stays short, says back what was typed, and suggests only what can be pasted.
import assert from "node:assert/strict";
import { range, scenario } from "../support/sandbox.js";
import { startServer } from "../support/server.js";

scenario("a false claim of many cards names ten that are false, and counts the rest", (box) => {
  box.play("new tombola -g 300 -n 6 --claims strict --seed s", "draw");
  box.refuses("claim 1-1800", "false_claim", /^game 1: (card \d+ lacks [^;]*; ){9}card 10 lacks [^;]* and 1790 more; nothing was awarded/);
  assert.match(box.ok("resume", { input: "claim 1-1800\nq\n" }), /card 10 lacks [^;]* and 1790 more/);
});

scenario("the seasons, courses, classes and players in a message end in how many more there are", (box) => {
  const players = range(1, 25).map((number) => `P${number}`);
  for (const name of players) box.ok(`new minigolf A --rules club --holes 1 --season ${name} --course ${name}`);
  box.refuses("standings --season none", "no_such_season", /the seasons are ('P\d+', ){9}'P\d+' and 15 more$/);
  box.refuses("stats --course none", "no_such_game", /the courses are .* and 15 more$/);
  box.write("card.csv", `Name,Class,1\n${players.map((name, at) => `${name},${name},${at + 1}\n`).join("")}`);
  box.ok("new minigolf --rules club --cap 30 --season S --scores card.csv");
  box.refuses("standings --season S --class none", "no_such_player", /the classes are .* and 15 more$/);
  box.refuses(["playoff", ...players], "no_tie", /P10 \(10\) and 15 more do not share/);
});

scenario("a suggested command can be pasted into a shell", (box) => {
  for (const name of ["Tombola di Natale", "l'anno $HOME", "a\tb\\'c", "--bag"]) {
    const [, stock] = /play with: (.*)\n/.exec(box.ok(["cards", `--output=${name}.pdf`]));
    assert.equal(JSON.parse(box.shell(`gamelog new tombola ${stock} >/dev/null; gamelog show --json`)).stock, 6);

    const [, command] = /this makes it: (.*)\n/.exec(box.run(["cards", `--seed=${name}`, "--format", "pdf"]).stderr);
    box.shell(`${command} --force`);
    assert.equal(box.read("stock.csv"), box.ok(["cards", `--seed=${name}`, "--format", "csv"]));
  }
  const [, resume] = /Go on with: (.*)\n/.exec(box.ok(["new", "minigolf", "Zoe", "--play", "--db", "my games.db"], { input: "q\n" }));
  assert.match(box.shell(resume, { input: "q\n" }), /Zoe/);
});

scenario("a number that is too large is shown as it was typed, with its own range", async (box) => {
  const huge = "99999999999999999999";
  box.play("new tombola A", "new minigolf A --rules club --season S");
  for (const [command, bounds] of [
    ["show --at", "1 to 2147483647"],
    ["log --since", "0 to 2147483647"],
    ["draw", "1 to 90"],
    ["score A 1 2 --round", "1 to 12"],
    ["edit --team-best", "0 to 500"],
    ["edit --par", "0 to 2147483647"],
    ["scorecards --group-size", "1 to 500"],
    ["cards --first", "1 to 1000000000"],
  ]) {
    for (const number of ["4294967297", huge]) box.refuses(`${command} ${number}`, "bad_value", RegExp(`from ${bounds}, not '?${number}'?$`));
  }
  box.refuses("score A 100 2", "bad_value", /from 1 to 99, not 100$/);
  for (const cards of [`${huge}-5`, `${huge}-${huge}`]) box.refuses(`sell ${cards} --game 1`, "over_limit", /30000 cards/);

  const server = await startServer(box);
  const refusalOf = async (path) => (await (await server.fetch(path)).json()).error.message;
  for (const path of ["games/1?at", "standings?season=S&best"]) assert.match(await refusalOf(`${path}=${huge}`), RegExp(`not '${huge}'$`));
  assert.match(await refusalOf(`games/${huge}`), /no such game/);
});

scenario("a refusal advises only what can be done", (box) => {
  box.play("new tombola A", "draw");
  box.refuses("sell 1", "no_such_card", /no stock/);
  box.refuses("sell --count 3", "wrong_kind", /--claims/);
  box.refuses("prizes --prize terna --pot 10", "bad_value", /like terna=30%$/);
  for (const name of ["cards.html", "cards.XLSX", "cards.htm"]) box.refuses(`print -o ${name}`, "bad_usage", /end the file's name in .pdf/);
  box.ok("backup copy.db");
  box.refuses("load copy.db", "bad_file", /a backup needs `gamelog restore`/);
  box.play("cards -o stock.csv", "new bingo --stock stock.csv", "sell 1");
  box.refuses("unsell 2", "no_such_card", /not sold, so it does not play$/);
  box.ok("draw");
  box.refuses("sell 1 --late", "already_sold", /leave it out$/);
});

scenario("advised commands reach the right game and database", (box) => {
  assert.match(box.ok("new minigolf A --holes 1 --play --db other.db", { input: "i\nq\n" }), /a mistake: gamelog undo --db other.db/);
  box.play("cards --strips 2 -o stock.csv", "new bingo --stock stock.csv --price 6=10", "sell 1-6");
  box.refuses("sell 7", "bad_value", /say what was paid with --paid/);
  box.play("rematch --ahead", "end");
  box.refuses("rematch", "still_playing", /strike it out with `gamelog void` --game 2/);
});
