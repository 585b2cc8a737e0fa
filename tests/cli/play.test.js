import assert from "node:assert/strict";
import { grid, otherGrid, scenario, until, writeStock } from "../support/sandbox.js";

const question = "Vuoi vedere le cartelle dei giocatori e quelle del cartellone? y/n :";

scenario("Enter draws, a number is a ball, y shows the cards, and u undoes", (box) => {
  box.ok(`new tombola --board Nonna --stock ${writeStock(box, [grid, otherGrid])}`);
  box.ok("sell 1 --to Anna");
  box.ok("sell 2 --to Bruno");
  const text = box.ok("resume --lang it", { input: "40\n40\n91\n1\nyes\nn\nu\nboh\nq\n\n" });
  assert.match(text, /^Partita 1/);
  assert.match(text, /Estrazione 2: 1 – l'Italia\n {2}Anna {3}cartella 1 {2}ambo! cartella 1\n {2}Bruno {2}–\n {2}Nonna {2}cartella C1\n/);
  assert.equal(text.split(question).length, 4);
  assert.match(text, /Il 40 è già uscito[^]*da 1 a 90[^]*│\[ 1\] {2}· {2}20[^]*Cartella C6[^]*annullata[^]*'boh'[^]*È tutto salvato/);
  assert.deepEqual(box.json("show").drawn, [40, 1]);
});

scenario("a cartellone that is out of play is not offered", (box) => {
  const text = box.ok("new tombola Anna --pot 20 --play", { input: "\nq\n" });
  assert.match(text, /Show the players' cards\? y\/n/);
});

scenario("the locale picks the language, and a pipe of Enters plays to the end", (box) => {
  const text = box.ok("new tombola -g 2 --play", { input: `parola luna${"\n".repeat(200)}`, env: { LANG: "it_IT.UTF-8" } });
  assert.ok(text.includes(question));
  assert.match(text, /Vinc(e|ono): /);
  assert.deepEqual([box.json("show").status, box.json("show").fairness.salt], ["finished", "luna"]);
  box.refuses("resume", "bad_usage");
  assert.equal(box.run("resume").status, 1);
});

scenario("above 20 players it summarises, and a stray Enter draws nothing from a bag", (box) => {
  assert.match(box.ok("new tombola -g 20 --play", { input: "\n" }), /\n {2}Player 20 /);
  const text = box.ok("new tombola -g 21 -n 6 --bag --play", { input: "\n7\n" });
  assert.match(text, /real bag: type[^]*It is on 22 of 132 cards/);
  assert.doesNotMatch(text, /Player 21/);
  assert.deepEqual(box.json("show").drawn, [7]);
});

scenario("claims and checks work inside the loop", (box) => {
  box.ok(`new tombola --no-board --bag --claims late --stock ${writeStock(box, [grid, otherGrid])}`);
  const text = box.ok("play", { input: "sell 1-2\n1\n20\nclaim 2\ncheck 1\nclaim 9\nclaim 1\n3\nnumbers 1 3 4\nnumbers 1 3 20 Zia Pina\n" });
  assert.match(text, /No card is sold yet[^]*1 card is one number away[^]*Card 2 has no ambo[^]*Card 1 has ambo[^]*no card '9'[^]*ambo! card 1[^]*4 has not been drawn/);
  assert.deepEqual(box.sql("SELECT prize, player FROM wins"), [["ambo", null], ["terna", "Zia Pina"]]);
});

scenario("minigolf names the player, and takes a miss or an in", (box) => {
  const text = box.ok("new minigolf Anna Bruno --holes 1 --play", { input: "m\nwhat\ni\n\nu\nin\n" });
  assert.match(text, /Hole 1, Anna, stroke 1 – miss or in\?[^]*Bruno is in![^]*Winner: Bruno/);
  assert.deepEqual(box.json("show").table[1], [2, 1]);
});

scenario("a club match takes a hole for the whole group on one line, as one move", (box) => {
  box.ok("new minigolf A B C --rules club --holes 2");
  const text = box.ok("resume", { input: "2 x\n2 x 1\ngroup c, a\n3 4\n1\n5 -\ny\ngroup\n1\n" });
  assert.match(text, /Hole 1 – A, B, C :[^]*Give 3 scores[^]*Hole 2 – C, A :[^]*Hole 1 – C \(1\), A \(2\) :[^]*Hole 2 – B :/);
  const game = box.json("show");
  assert.deepEqual([game.move, game.status, game.table.slice(1)], [5, "finished", [[2, 7, 5], [4, 1, 3]]]);
});

scenario("the loop notices another process's moves, and Ctrl-C leaves with everything saved", async (box) => {
  box.ok("new minigolf Anna Bruno");
  const loop = box.start("resume");
  await loop.says(/Anna, stroke 1 – miss/);
  box.ok("hit --in");
  await loop.says(/somebody else played:\n.*Anna is in![^]*Bruno, stroke 1 – miss/);
  loop.stdin.write("m\n");
  await loop.says(/Bruno, stroke 2 – miss/);
  loop.kill("SIGINT");
  assert.equal(await loop.done, 0);
  assert.match(loop.out, /Everything is saved/);
  assert.equal(box.json("show").move, 3);
});

scenario("the loop leaves when another process ends the game", async (box) => {
  box.ok("new bingo Anna");
  const loop = box.start("resume");
  await loop.says(/Press Enter/);
  box.ok("end");
  assert.equal(await loop.done, 0);
  assert.match(loop.out, /ended early/);
});

scenario("the finish leaves a chance to check, undo or go on, however often Enter is pressed", async (box) => {
  box.ok(`new tombola --no-board --bag --prize ambo --price 1 --stock ${writeStock(box, [grid])}`);
  const loop = box.onATerminal("resume");
  loop.stdin.write("sell 1 --to Zia Pina --by 'Maria'\n1\ny\n20\n\n\n\ncheck 1\nu\n40\nr --price 3\nq\n");
  assert.equal(await loop.done, 0);
  assert.match(loop.out, /Winner: Zia Pina[^]*u undoes the last move[^]*Card 1 has ambo[^]*is undone[^]*Zia Pina pays 3\.00\. Seller: Maria[^]*resume --game 2/);
  assert.deepEqual(box.json("show --game 1").drawn, [1, 40]);
});

scenario("at the finish, r goes on to the game that was prepared ahead, and a refused rematch can be tried again", (box) => {
  box.ok("new tombola Anna --no-board --prize ambo=100% --price 1 --pot 100%");
  box.ok("rematch --ahead --price 2");
  const { grid: [row] } = box.json("check 1");
  const toTheEnd = `${row.filter(Boolean).slice(0, 2).join("\n")}\n`;
  const text = box.ok("resume", { input: `${toTheEnd}r\n${toTheEnd}r\nr --game 1\nrematch --pot 5\nq\n` });
  assert.match(text, /Game 2[^]*nothing would fund[^]*only on the command line[^]*resume --game 3/);
  assert.equal(box.json("list").length, 3);
});

scenario("a pipe that never stops sending Enter still ends with the game", (box) => {
  assert.match(box.shell("gamelog new tombola Anna --play < <(yes '')"), /Winners?: /);
});

scenario("a hall is not asked whether to show its cards", (box) => {
  assert.doesNotMatch(box.ok("new tombola -g 50 -n 6 --play", { input: "\n\n" }), /y\/n/);
  assert.match(box.ok("resume", { input: "y\n" }), /Card 300/);
});

scenario("auto draws until a prize, and not from a real bag", (box) => {
  assert.match(box.ok("new tombola Anna --seed auto --play", { input: "auto\nauto soon\nauto 0,001\n" }), /auto must be from 0 to 3600/);
  const { drawn, wins } = box.json("show");
  assert.deepEqual([drawn.length > 1, wins[0].call], [true, drawn.length]);
  assert.match(box.ok("new tombola Anna --bag --play", { input: "auto 0\n" }), /real bag: type/);
  assert.deepEqual(box.json("show").drawn, []);
});

scenario("any key stops auto, draws nothing itself, and leaves the terminal as it was", async (box) => {
  box.ok("new tombola");
  const loop = box.onATerminal("resume");
  await loop.says(/Press Enter/);
  for (const [calls, key] of [[1, "x"], [2, "\n"]]) {
    loop.stdin.write("auto 3600\n");
    await loop.says(new RegExp(`Call ${calls}:`));
    loop.stdin.write(key);
    await until(() => loop.out.split("Press Enter").length === calls + 2);
  }
  loop.stdin.write("q\n");
  assert.equal(await loop.done, 0);
  assert.equal(box.json("show").drawn.length, 2);
  assert.match(loop.out, / icanon .* echo /);
});

scenario("the loop takes ties with shop-bought cards, and tells a second caller even after the finish", (box) => {
  box.ok(`new tombola --no-board --bag --claims late --prize ambo=3 --stock ${writeStock(box, [grid, grid])}`);
  const text = box.ok("resume", { input: "sell 1-2\n1\n20\nclaim 1\nclaim 2\nu\nclaim 1 --shop Zia=1,9\nclaim 1 --winner\nclaim 1, 2 --shop Zia Pina=1,20 --winner zia pina\n" });
  assert.match(text, /card 2 tied for ambo[^]*Zia: 9 has not been drawn[^]*--winner lacks its value/i);
  assert.deepEqual(box.json("show").wins.map(({ player, tied }) => [player, tied]), [["Zia Pina", ["1", "2", "Zia Pina"]]]);
});

scenario("the loop gives several second callers one way to share the prize", (box) => {
  box.ok(`new tombola --no-board --bag --claims late --stock ${writeStock(box, [grid, grid, grid])}`);
  const text = box.ok("resume", { input: "sell 1-3\n1\n20\nclaim 1\nclaim 2 3\n" });
  assert.deepEqual(text.match(/that is: .*/g), ["that is: claim 1 2 3."]);
});
