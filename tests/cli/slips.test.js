// Slips on the command line that would make a player of a value, or cost a file.
import assert from "node:assert/strict";
import { scenario } from "../support/sandbox.js";

scenario("a further value after an option is taken as one, and names after it are still names", (box) => {
  box.play("cards -o a.csv", "cards --first 7 -o b.csv");
  box.ok("new tombola --stock a.csv b.csv Anna --pot 0 Ron --price 2 6=10 P1 --currency € Franco --prize ambo=5 terna tombola=50 Bruno");
  const { stock, prices, prizes, players } = box.json("show");
  assert.deepEqual([stock, prices.length, prizes.map((prize) => prize.amount_cents), players], [12, 2, [500, null, 5000], ["Anna", "Ron", "P1", "Franco", "Bruno"]]);
});

scenario("the rest of an unquoted value, or a file, never becomes a player", (box) => {
  box.ok("cards -o a.csv");
  box.write("names.txt", "Anna\n");
  for (const words of ["--pot 20 euro", "--pot 1 000", "--price 2 €", "--prize ambo=a ham", "--prize ambo=5 + ham", "--prize ambo=5 EUR", "--prize ambo=1 000", "--prize ambo=2 hams", "--pot 20 Euro", "--price 6 = 10", "--name Tombola di Natale"]) {
    box.refuses(`new tombola ${words}`, "bad_usage", /quotes/);
  }
  for (const words of ["names.txt", "--roster names.txt more.xlsx", "--stock a.csv --bag b.csv"]) box.refuses(`new tombola ${words}`, "bad_usage", /is a file/);
});

scenario("an option is never taken for another one's value", (box) => {
  for (const words of ["--name --bag", "--board --bag", "Anna --seed --no-board", "--name -g 3", "--db --bag"]) box.refuses(`new tombola ${words}`, "bad_usage", /lacks its value/);
  box.ok("new tombola --name=--bag");
  assert.deepEqual([box.json("show").name, box.json("show").bag], ["--bag", false]);
  box.refuses("export -o --all", "bad_usage", /lacks its value/);
});

scenario("the record of printed cards is replaced only by --force, or where nothing would change", (box) => {
  for (const name of ["stock.pdf", "stock.csv", "stock.json", "stock.txt"]) {
    box.ok(`cards --seed a -o ${name}`);
    const before = box.bytes(name);
    box.refuses(`cards -o ${name}`, "file_exists", /--force/);
    box.refuses(`cards --seed a --count 5 -o ${name}`, "file_exists");
    assert.ok(before.equals(box.bytes(name)), name);
    box.ok(`cards --seed a -o ${name}`);
  }
  const cards = box.read("stock.cards.csv");
  assert.equal(cards, box.read("stock.csv"));
  box.ok("cards --force -o stock.pdf");
  assert.notEqual(box.read("stock.cards.csv"), cards);

  box.write("lone.pdf", box.bytes("stock.pdf"));
  box.refuses("cards -o lone.pdf", "file_exists");
  box.ok("new bingo");
  for (const command of ["export -o stock.cards.csv", "dump -o stock.csv", "backup stock.json"]) box.refuses(command, "file_exists");
});

scenario("a dump or a backup is replaced only where no move would be lost", (box) => {
  box.play("new bingo Ana", "new bingo Luis", "backup early.db", "draw", "dump --all -o all.jsonl", "backup copy.db");
  const whole = box.read("all.jsonl");
  box.write("cut.jsonl", whole.slice(0, -9));
  for (const command of ["dump -o all.jsonl", "dump --all -o all.jsonl --db early.db", "dump --all -o cut.jsonl", "backup copy.db --db early.db"]) {
    box.refuses(command, "file_exists", /--force/);
  }
  for (const command of ["export --format csv -o all.jsonl", "backup all.jsonl"]) box.refuses(command, "file_exists");
  assert.equal(box.read("all.jsonl"), whole);
  box.play("draw", "dump --all -o all.jsonl", "backup copy.db", "dump -o all.jsonl --force", "backup copy.db --db early.db --force");
  assert.deepEqual([box.read("all.jsonl"), box.json("show --db copy.db").drawn], [box.ok("dump"), []]);
});
