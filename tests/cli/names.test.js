// Names with marks that nobody sees, as phones paste them, and with codes that are no characters.
import assert from "node:assert/strict";
import { root, scenario } from "../support/sandbox.js";

const marked = ["Anna\u200e", "\u200fAnna", "An\u200bna", "Anna\u200d"];

scenario("names that look the same are one", (box) => {
  box.ok(["new", "minigolf", "Anna\u200e", "Bo", "--rules", "club", "--name", "Cup\u200f", "--season", "2027\u200e"]);
  assert.deepEqual(box.json("show --game Cup").players, ["Anna", "Bo"]);
  for (const [at, name] of marked.entries()) {
    box.refuses(["new", "tombola", "Anna", name], "bad_value", /given twice/);
    box.refuses(["join", name], "name_taken");
    box.refuses(["rename", "Bo", name], "name_taken");
    box.ok(["score", name, at + 1, 2, "--game", "Cup\u200f"]);
  }
  assert.deepEqual(box.sql("SELECT player, count(*) FROM scores GROUP BY 1"), [["Anna", 4]]);
  assert.equal(box.json("list --season 2027").length, 1);
});

scenario("a code that is no character is refused wherever text comes in", (box) => {
  box.play("cards -o stock.csv", "new tombola --stock stock.csv");
  for (const command of ["join @", "sell 1 --to @", "sell 1 --by @", "prizes --prize ambo=@", "void --reason @", "new bingo --name @", "new minigolf --rules club --course @", "print --title @"]) {
    box.refuses(command.replace("@", "A\uffff"), "bad_value", /'A\ufffd' holds a code that is no character/);
  }
});

scenario("games that release 2 stored with such names verify, play on, and give sound documents", (box) => {
  box.ok(["load", `${root}tests/cli/files/names-of-release-2.jsonl`]);
  box.ok("verify --all");
  assert.equal(box.json("standings --season 2027").length, 3);
  for (const [game, print, name] of [[1, "scorecards", /Bo\ufffd/], [2, "print", /Ugo\ufffd/]]) {
    box.play(`${print} --game ${game} -o out.pdf`, `export --game ${game} -o out.xlsx`);
    const workbook = box.shell("cmake -E tar xf out.xlsx; cat xl/*.xml xl/worksheets/*.xml");
    for (const text of [workbook, box.shell("pdftotext out.pdf -")]) {
      assert.match(text, name);
      assert.doesNotMatch(text, /[\u200e\u200f\uffff]/);
    }
  }

  box.play("score Anna\u200e 1 3 --correct --game Cup\u200e", "rename Bo\uffff Bo --game 1", "draw --all --game 2", "rematch --game 2", "rematch --game 1");
  assert.deepEqual(box.sql("SELECT player, points FROM scores WHERE game_id = 1 ORDER BY 1"), [["Anna", 2], ["Anna\u200e", 3], ["Bo", 2]]);
  box.ok("verify --all");
});
