// The routes for an evening and a season answer as their commands do.
import assert from "node:assert/strict";
import { playEveryEvent } from "../support/every_event.js";
import { conformsTo } from "../support/schemas.js";
import { scenario } from "../support/sandbox.js";
import { startServer } from "../support/server.js";

scenario("accounts, standings, statistics and audits are those of the command line", async (box) => {
  playEveryEvent(box);
  const server = await startServer(box);
  const commands = {
    "games/3/evening?": "evening --game 3",
    "standings?season=2027&best=1&min_rounds=2&": "standings --season 2027 --best 1 --min-rounds 2",
    "stats?season=2027&player=A&": "stats --season 2027 --player A",
  };
  for (const [path, command] of Object.entries(commands)) {
    assert.deepEqual(await server.json(path), box.json(command));
    for (const format of ["csv", "html"]) assert.equal(await (await server.fetch(`${path}format=${format}`)).text(), box.ok(`${command} --format ${format}`));
  }
  const { seal } = box.json("seal --game 3");
  const { verdict, ...audit } = conformsTo("verify", await server.json(`games/3/verify?seal=${seal}`));
  assert.deepEqual([audit, verdict], [box.json(`verify --game 3 --seal ${seal}`), box.ok(`verify --game 3 --seal ${seal}`)]);
  assert.equal((await server.json(`games/1/verify?seal=${seal}`)).ok, false);
  for (const [path, code] of [["standings", "bad_usage"], ["standings?season=2027&best=x", "bad_value"], ["stats?season=1900", "no_such_season"], ["games/3/scorecards", "wrong_kind"]])
    await server.refuses(path, {}, code);
  conformsTo("season_rename", await server.json("rename", { body: { season: "2027", player: "A", name: "Ada" } }));
  assert.ok(box.json("standings --season 2027").some(({ player }) => player === "Ada"));
});

scenario("an import previews, is all or nothing unless told otherwise, and skips what it has", async (box) => {
  const server = await startServer(box);
  const files = ["Date,Name,Town,1,2,Total\n2025-03-02,Anna,Rho,2,2,4\n", { name: "b.csv", base64: btoa("Date,Name,1,2,Total\n2025-03-09,Anna,2,2,5\n") }];
  const importing = async (more) => conformsTo("import", await server.json("import", { body: { files, season: "2025", skip_faulty: true, ...more } }));
  await server.refuses("import", { body: { files } }, "bad_file");
  for (const body of [{}, { files, seson: "2025" }]) await server.refuses("import", { body }, "bad_usage");
  const preview = await importing({ dry_run: true });
  assert.deepEqual(preview.matches, [{ game: 1, is_new: true, outcome: "added", date: "2025-03-02", course: null, holes: 2, players: 1, winners: ["Anna (4)"] }]);
  assert.match(`${preview.faults} ${preview.warnings[0].warning}`, /^b.csv: line 2: .* files\[0\]: .*'Town'/);
  assert.deepEqual(box.json("list"), []);
  const { files: understood, ...outcome } = preview;
  assert.deepEqual(understood.map(({ columns }) => columns[1].role), ["name", "name"]);
  assert.deepEqual(await importing(), outcome);
  const again = await importing();
  assert.deepEqual([again.added, again.skipped, again.matches[0].is_new], [[], 2, false]);
  assert.deepEqual(box.json("list").map(({ season, date }) => [season, date]), [["2025", "2025-03-02"]]);
});

scenario("a query takes seeds, first numbers and flags as the command line does", async (box) => {
  box.play("cards -o stock.csv", "new tombola --no-board --stock stock.csv", "sell 1");
  box.play("new minigolf A --rules club --holes 1 --season S --points 2 --team-best 1", "player A --team T", "score A 1 2");
  const server = await startServer(box);
  assert.deepEqual(await server.json("cards?count=2&seed=S&first=7&strips=9&pages=2"), box.json("cards --count 2 --seed S --first 7"));
  assert.match(await (await server.fetch("cards/books?strips=1&pages=2&seed=S&page=1&first=100")).text(), /^100,/m);
  for (const on of ["1", "true"]) assert.deepEqual(await server.json(`standings?season=S&teams=${on}`), box.json("standings --season S --teams"));
  await server.refuses("standings?season=S&min-rounds=x", {}, "bad_value");
  for (const [unsold, cards] of [["0", 1], ["false", 1], ["1", 6]]) {
    box.write("cards.pdf", Buffer.from(await (await server.fetch(`games/1/print?unsold=${unsold}`)).arrayBuffer()));
    assert.equal(box.shell("pdftotext cards.pdf -").match(/Card \d/g).length, cards);
  }
  await server.stop();
});
