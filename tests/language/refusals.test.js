import assert from "node:assert/strict";
import fs from "node:fs";
import { drawEach, grid, otherGrid, readProjectFile, root, scenario, writeStock } from "../support/sandbox.js";
import { startServer } from "../support/server.js";

function playToTerna(box) {
  box.ok(`new tombola --no-board --bag --claims late --prize terna --stock ${writeStock(box, [grid, otherGrid])}`);
  box.ok("sell 1");
  drawEach(box, [1, 20]);
}

scenario("under --lang it, or an Italian locale, a refusal is Italian and as exact", (box) => {
  playToTerna(box);
  const said = (command, options) => box.run(command, options).stderr;
  assert.equal(said("claim 1 --game 1"), "gamelog: card 1 lacks 1 of 40, 50, 80 in row 1 for terna; nothing was awarded, so play on\n");
  assert.equal(said("claim 1 --game 1 --lang it"), "gamelog: alla cartella 1 manca 1 tra 40, 50, 80 nella riga 1 per fare terna; nessun premio assegnato, si continua\n");
  assert.match(said("sell 2", { env: { LANG: "it_IT.UTF-8" } }), /^gamelog: partita 1: l'estrazione è aperta.*; --late ammette/);
  assert.match(said("sell 2 --lang en", { env: { LANG: "it_IT.UTF-8" } }), /the draw is open/);
  box.refuses("draw --bogus --lang=it", "bad_usage", /^'--bogus' non è un'opzione di `gamelog draw`/);
  box.refuses("--lang it draw --count", "bad_usage", /^manca il valore di --count/);
  box.refuses("draw --all=no --lang it", "bad_usage", /^--all non vuole un valore/);
  box.refuses("draw 91 --lang it", "bad_value", /^NUMBER deve essere un numero intero da 1 a 90, non 91$/);
  box.refuses("new bingo --roster no.csv --lang it", "bad_file", /^no.csv: non si può aprire \(file o directory inesistente\)/);
  box.write("high.csv", "Hole,Anna\n1,2\n2,9\n");
  box.refuses("new minigolf --scores high.csv --lang it", "bad_file", /^high.csv: riga 3 \(Anna, buca 2\): con 9 colpi .* --cap a 9$/);
  assert.match(box.ok("draw --help --lang it"), /^Draw the next number/);
});

scenario("JSON and CSV are the same in every language", (box) => {
  playToTerna(box);
  box.ok("undo");
  for (const command of ["show --json", "verify --json", "check 1 --json", "list --json", "export --format csv"]) {
    assert.equal(box.ok(`${command} --lang it`), box.ok(command), command);
  }
  assert.match(box.ok("verify --lang it"), /partita 1, mossa 6: l'estrazione 2, numero 20, è stata annullata/);
});

scenario("over HTTP a refusal names members, or a page's labels, and never a flag or a command", async (box) => {
  playToTerna(box);
  box.ok("new minigolf A --rules club");
  box.ok("end");
  const server = await startServer(box);
  async function refusal(path, body, lang = "en", headers = {}) {
    return (await (await server.fetch(`${path}${path.includes("?") ? "&" : "?"}lang=${lang}`, { body, headers })).json()).error.message;
  }
  const page = { "Gamelog-Page": "1" };
  const lateSale = ["games/1/moves", { command: "sell", cards: [2] }];
  assert.match(await refusal(...lateSale), /^the draw is open.*; 'late' admits/);
  assert.match(await refusal(...lateSale, "en", page), /^The draw is open.*; “Admit late” admits.*\.$/);
  assert.match(await refusal(...lateSale, "it", page), /^L'estrazione è aperta.*; «Ammetti in ritardo» ammette/);

  const inTombola = [{ command: "draw" }, { command: "draw", number: 5, all: true }, { command: "draw", number: 5, salt: "x" }, { command: "hit" }, { command: "nothing" },
    { command: "prizes" }, { command: "sell", cards: [1], late: true }, { command: "claim", cards: [2] }, { command: "claim", cards: [9] }, { command: "claim", cards: [1], to: "A" }];
  const inMinigolf = [{ command: "end" }, { command: "join", name: "B", cards: 1 }, { command: "rematch", pot: 5 }];
  const creations = [{ kind: "minigolf" }, { kind: "minigolf", players: 1, cap: 5 }, { kind: "minigolf", scores: "Hole,A\n1,9" }, { kind: "tombola", cards: 2 },
    { kind: "tombola", seed: "" }, { kind: "tombola", board: "A", no_board: true }, { kind: "bingo", stock: "" }, { kind: "bingo", stock: "1,2,3" }, { kind: "bingo", pot: 5, prize: ["ambo"] }];
  for (const [path, body] of [
    ...inTombola.map((move) => ["games/1/moves", move]),
    ...inMinigolf.map((move) => ["games/2/moves", move]),
    ...creations.map((creation) => ["games", creation]),
    ["games/9"], ["games/1?at=99"], ["games/2/print"], ["cards/labels?typed=9-7"],
  ]) {
    const [english, italian] = [await refusal(path, body), await refusal(path, body, "it", page)];
    assert.doesNotMatch(`${english} ${italian}`, /gamelog |`|(^|\s)--?[a-z]/);
    assert.doesNotMatch(italian, /\b(the|is|give|with)\b/i);
  }
});

scenario("the pages get each of their phrases in Italian, and none of the server's", async (box) => {
  const server = await startServer(box);
  const module = await (await fetch(`${server.link.origin}/lib/languages.js`)).text();
  const { languages } = await import(`data:text/javascript,${encodeURIComponent(module)}`);
  const italian = languages.find((language) => language.code === "it");
  const entries = await (await fetch(`${server.link.origin}/lib/phrases/it.json`)).json();
  const served = new Map(entries.map(([english, ...forms]) => [english, forms]));
  const scripts = fs.readdirSync(`${root}/src/web`, { recursive: true }).filter((name) => name.endsWith(".js"));
  const said = scripts.flatMap((name) => [...readProjectFile(`src/web/${name}`).matchAll(/\b(?:t|plural)\(\s*(["'])(.*?)\1/g)]);
  assert.ok(said.length > 100);
  for (const [, , english] of said) assert.ok(served.get(english)?.length > 0, english);
  assert.deepEqual([italian.name, served.get("Winner: {1}")[italian.formFor(2)]], ["Italiano", "Vincono: {1}"]);
  assert.equal(served.has("the game has no events"), false);
});

scenario("the other languages have their own prizes and decimal comma", (box) => {
  box.ok("new bingo Ana --pot 12.50 --seed a");
  assert.match(box.ok("show", { env: { LANG: "es_ES.UTF-8" } }), /Premio en juego: línea \(2,50\)/);
  assert.match(box.ok("show --lang ru"), /линия \(2,50\)/);
  assert.match(box.ok("show --lang fr"), /ligne \(2,50\)/);
  assert.match(box.ok("show", { env: { LANG: "de_AT.UTF-8" } }), /Reihe \(2,50\)/);
  for (const lang of ["de", "es", "fr", "ru"]) assert.equal(box.ok(`export --format csv --lang ${lang}`), box.ok("export --format csv"));
});

scenario("an English uk game has the traditional calls, and no other English game has any", (box) => {
  for (const [creation, lang, said] of [["bingo --style uk", "en", " – two little ducks"], ["bingo --style uk", "it", " – il pazzo"], ["bingo --style uk", "es", ""], ["bingo", "en", ""], ["tombola", "en", ""]]) {
    box.ok(`new ${creation} Tom --bag`);
    assert.match(box.ok(`draw 22 --lang ${lang}`), new RegExp(`: 22${said}\n`));
  }
});
