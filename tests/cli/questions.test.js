// Where a file is unclear gamelog asks, shows how it read the file, and takes the answer.
import assert from "node:assert/strict";
import { grid, limitedBy, range, scenario, writeStock } from "../support/sandbox.js";
import { conforms } from "../support/schemas.js";
import { startServer } from "../support/server.js";

const bestRow = "Name,1,2,3,4\nInes,2,3,1,2\nOtto,3,1,3,3\nPia,3,3,3,1\nParas,2,1,1,1\n";
const card = grid.flat().join(",");

/** Each run of options in a message, as it would be pasted. */
const adviceIn = (message) => message.match(/(--(column|skip-line|keep-line) ('[^']*'|[^ ,]+) ?)+/g).map((options) => options.trim());

function writeWorkbook(box, name, rows, properties = "") {
  box.shell("rm -rf parts; mkdir -p parts/_rels");
  const link = (type, target) => `<Relationships><Relationship Id="a" Type="x/${type}" Target="${target}"/></Relationships>`;
  box.write("parts/_rels/.rels", link("officeDocument", "book.xml"));
  box.write("parts/_rels/book.xml.rels", link("worksheet", "1.xml"));
  box.write("parts/book.xml", `<workbook><sheets><sheet name="One" r:id="a"/></sheets>${properties}</workbook>`);
  box.write("parts/1.xml", `<worksheet><sheetData>${rows}</sheetData></worksheet>`);
  box.shell(`cd parts && cmake -E tar cf ../${name} --format=zip _rels book.xml 1.xml`);
  return name;
}
const cellsOf = (...values) => values.map((value) => `<c t="str"><v>${value}</v></c>`).join("");

scenario("each option that a question prints settles it", (box) => {
  box.write("other.csv", "Name,1\nZed,2\n");
  const questions = [
    ["import", bestRow],
    ["import other.csv", bestRow],
    ["new minigolf --scores", bestRow],
    ["import", "Name,Hole,Score\n" + bestRow.split("\n").slice(1, -1).flatMap((row) => row.split(",").slice(1).map((score, hole) => `${row.split(",")[0]},${hole + 1},${score}\n`)).join("")],
    ["import", "Hole,A,B,C,Z\n1,2,3,3,2\n2,3,1,3,1\n3,1,3,3,1\n4,2,3,1,1\n"],
    ["import", "Name,Mikä rata?,H1\nA,Lampi,2\nB,Lampi,3\nC,Kallio,2\nD,Kallio,3\n"],
    ["import", "Name,,1,2\nA,x1,2,2\nB,x1,3,3\nC,x2,2,2\nD,x2,3,3\n"],
    ["import", "Name,Erä,H1\nA,1,2\nB,1,3\nA,2,2\nB,2,2\n"],
    ["import", "Name,Kylä,H1\nA,Rho,2\nA,Lago,3\n"],
    ["import", "Erä,Hole,A,B\naamu,1,2,3\nilta,1,3,3\n"],
    ["import", "Name,Pvm,H1\nA,2027-03-07,2\nB,2027-03-07,3\nC,2027-03-14,2\n"],
    ["import", "Name,1,2\nAnna,2,3\nBest,2,3\n"],
    ["import", "Ines,1,2,3\nOtto,3,2,4\n"],
    ["new tombola --roster", "Name,Bought\nAnna,2\n"],
    ["new tombola --roster", "Nimi,Kortit\nAnna,2\n"],
    ["new tombola --roster", "Rossi,Mario\nNeri,Anna\n"],
    ["new tombola --roster", "Anna,2,7\nUgo,1,8\n"],
    ["new tombola --roster", "Neri,3\nSomma,3\n"],
    ["new tombola --roster", "Bingo Little\nAnna\n"],
    ["new tombola --roster", "Anna\nBruno\nPlayer\nCarla\n"],
    [`new tombola --stock ${writeStock(box, [grid, grid])} --roster`, "Neri,1\nSomma,1\n"],
    ["cards check", `A,7,${card}\n`],
  ];
  for (const [number, [command, text]] of questions.entries()) {
    box.write("my file.csv", text);
    const { status, stderr } = box.run([...command.split(" "), "my file.csv"]);
    assert.equal(status, 2, text);
    assert.match(stderr, /line \d.*--(column|skip-line)/);
    for (const [answer, options] of adviceIn(stderr).entries()) box.shell(`gamelog ${command} 'my file.csv' ${options} --db ${number}-${answer}.db`);
  }
});

scenario("the advice for a match that did not finish works, and spoils no other", (box) => {
  const rows = "2027-03-07,A,2,2,\n2027-03-14,A,2,2,2\n";
  assert.match(box.run(`import ${box.write("all.csv", `Date,Name,1,2,3\n${rows}`)}`).stderr, /read it again with a row of par up to there and --existing replace/);
  box.ok(`import ${box.write("all.csv", `Date,Name,1,2,3\n2027-03-07,Par,2,2,\n${rows}`)} --existing replace`);
  assert.deepEqual(box.json("list --status finished").map(({ id }) => id), [2, 3]);
  box.write("one.csv", "Name,1,2,3\nB,2,2,\n");
  assert.match(box.run("new minigolf --scores one.csv").stderr, /read it again with --holes 2 and --existing replace/);
  box.ok("new minigolf --scores one.csv --holes 2 --existing replace");
  assert.equal(box.json("show").status, "finished");
});

scenario("with several files, a line or an encoding says whose it is", (box) => {
  box.write("a.csv", bestRow);
  box.write("b.csv", Buffer.from("\ufeffName,1\nZoë,2\n", "utf16le"));
  box.refuses("import a.csv b.csv --skip-line 5", "bad_usage", /as in --skip-line a.csv:5/);
  box.refuses("import a.csv b.csv --skip-line a.csv:5", "bad_file", /--encoding b.csv:utf-16/);
  box.ok("import a.csv b.csv --skip-line a.csv:5 --encoding b.csv:utf-16");
  assert.deepEqual(box.sql("SELECT player FROM results WHERE place = 1"), [["Ines"], ["Zoë"]]);
  box.ok(`new tombola --stock ${writeStock(box, [grid])} --roster ${box.write("guests.csv", "Nro,Nimi\n1,Anna\n")} --column name=Nimi --column cards=Nro`);
});

scenario("a dry run shows each column and line, and who would play and win", (box) => {
  box.write("card.csv", bestRow);
  const asked = box.run("new minigolf --scores card.csv --dry-run");
  assert.equal(asked.status, 2);
  assert.match(asked.stdout, /Line +name( +score){4}\n[^]*2 +\[x\] +Ines[^]*5 +\[\?\] +Paras/);
  assert.match(box.run("import card.csv --dry-run").stdout, /5 +\[\?\] +Paras/);
  assert.match(box.ok("new minigolf --scores card.csv --dry-run --skip-line 5"), /5 +\[ \] +Paras[^]*3 players: Ines, Otto, Pia\nWinner: Ines \(8\)/);
  assert.match(box.ok(`new tombola --roster ${box.write("guests.csv", "Name,Town,Cards\nAnna,Rho,2\n")} --dry-run`), /Line +name +ignore +cards\n[^]*2 players: Anna, Cartellone/);
  assert.equal(box.exists("games.db"), false);
  box.ok("new minigolf --scores card.csv --skip-line 5");
  assert.match(box.ok("new minigolf --scores card.csv --skip-line 5 --dry-run"), /there already as game 1/);
});

scenario("over HTTP a dry run gives the files, with a question too, and the answers are members", async (box) => {
  const server = await startServer(box);
  const uses = ({ files }) => files[0].lines.map(({ use }) => use).join();
  for (const [route, request, schema] of [["games", { kind: "minigolf", scores: bestRow }, "dry_run"], ["import", { files: [bestRow] }, "import"]]) {
    const response = await server.fetch(route, { body: { ...request, dry_run: true } });
    const asked = await response.json();
    conforms(asked, "replies.schema.json#/$defs/error");
    assert.deepEqual([response.status, uses(asked)], [400, "headings,read,read,read,in_doubt"]);
    assert.match(asked.error.message, /'keep_line' '5' if it is a player, or 'skip_line' '5'/);
    const settled = await server.json(route, { body: { ...request, dry_run: true, skip_line: [5], column: ["ignore=4"] } });
    conforms(settled, `replies.schema.json#/$defs/${schema}`);
    assert.deepEqual([uses(settled), settled.files[0].columns.map(({ role }) => role).join()], ["headings,read,read,read,passed_over", "name,score,score,score,ignore"]);
  }
  const files = ["Name,Rata,H1\nA,x1,2\nB,x1,3\nC,x2,2\nD,x2,3\n", "Name,1,2\nAnna,2,3\nBest,2,3\n"];
  const onPage = await server.json("import", { body: { files, dry_run: true, skip_faulty: true }, headers: { "Gamelog-Page": "1" } });
  assert.match(onPage.faults.join(), /give column 2 the role “Game” for the first, or column 2 the role “Not used”.*give “Tick line” 3 if it is a player/);
  assert.deepEqual(onPage.warnings, []);
  assert.deepEqual(box.json("list"), []);
  await server.json("games", { body: { kind: "minigolf", scores: bestRow, keep_line: 5 } });
  assert.deepEqual(box.json("show").winners, ["Paras"]);
});

scenario("a workbook's hidden row is passed over unless it is kept, and a placeholder is refused", (box) => {
  writeWorkbook(box, "card.xlsx", `<row>${cellsOf("Name", 1)}</row><row hidden="1">${cellsOf("Example", 1)}</row><row>${cellsOf("Ines", 2)}</row>`);
  assert.match(box.run("new minigolf --scores card.xlsx").stderr, /line 2: passed over 'Example, 1': the row is hidden/);
  assert.deepEqual(box.json("show").players, ["Ines"]);
  assert.deepEqual(box.json("new minigolf --scores card.xlsx --keep-line 2 --dry-run").players, ["Example", "Ines"]);
  writeWorkbook(box, "guests.xlsx", `<row>${cellsOf("Ines")}<c r="B1"><f>2+1</f><v>0</v></c></row>`, '<calcPr fullCalcOnLoad="1"/>');
  box.refuses("new tombola --roster guests.xlsx", "bad_file", /as in B1, have not been worked out; open the file in a spreadsheet and save it again/);
});

scenario("input past a limit is refused in little memory, and warnings have an end", (box) => {
  const lines = (count, line) => range(1, count).map(line).join("\n");
  const small = limitedBy("-v 400000");
  box.write("games.csv", `Game,Name,H1\n${lines(30_000, (game) => `${game},A,2`)}`);
  box.write("half.csv", `Game,Name,H1\n${lines(10_001, (game) => `${game},A,2`)}`);
  for (const files of ["games.csv", "half.csv half.csv --skip-faulty"]) box.refuses(`import ${files}`, "over_limit", /20000 matches in one import/, small);
  box.refuses(`import ${box.write("players.csv", `Name,H1\n${lines(50_000, (player) => `P${player},2`)}`)}`, "over_limit", /500 players/, small);
  box.refuses(`import ${box.write("holes.csv", `Hole,A\n${lines(50_000, (hole) => `${hole},2`)}`)}`, "over_limit", /99 holes/, small);
  box.write("wide.csv", `Name,${range(1, 100_000).join()}\nA${",2".repeat(100_000)}\n`);
  for (const command of ["import", "cards check"]) box.refuses(`${command} wide.csv`, "over_limit", /16384 columns/, small);
  box.refuses(`import ${writeWorkbook(box, "empty.xlsx", "<row/>".repeat(10_000_000))}`, "over_limit", /cells in a file/, small);
  const { stderr } = box.run(`import ${box.write("notes.csv", `Name,H1\nA,2\n${lines(1000, (group) => `Group ${group},`)}`)}`);
  assert.equal(stderr.trim().split("\n").length, 201);
  assert.match(stderr, /passed over 800 more rows, columns or cells\n$/);
});
