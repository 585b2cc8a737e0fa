// Prizes as patterns, and several that are open at once.
import assert from "node:assert/strict";
import { drawEach, grid, numbersOf, otherGrid, scenario, writeStock } from "../support/sandbox.js";

const [top, middle, bottom] = grid.map((row) => row.filter(Boolean));
const winsOf = (box) => box.json("show").wins.map(({ prize, card, call }) => `${prize} ${card} ${call}`);

/** Cards 1 and 3 are equal. */
function start(box, options, sold = "1-2") {
  box.play(`new bingo --bag --stock ${writeStock(box, [grid, otherGrid, grid])} ${options}`, `sell ${sold}`);
}

scenario("each built-in pattern falls with its last number, and not before", (box) => {
  const patterns = {
    early_five: [1, 2, 11, 20, 71], top_line: top, middle_line: middle, bottom_line: bottom, corners: [1, 80, 11, 71], star: [1, 80, 11, 71, 30],
    quine: middle, linea: bottom, línea: top, double_quine: [...top, ...bottom], carton_plein: numbersOf(grid),
  };
  for (const [name, numbers] of Object.entries(patterns)) {
    start(box, `--prize ${name}`);
    drawEach(box, numbers);
    assert.deepEqual(winsOf(box), [`${name.replace("í", "i")} 1 ${numbers.length}`]);
  }
  start(box, "--prize top_line");
  drawEach(box, middle);
  assert.deepEqual(winsOf(box), []);
});

scenario("the styles tambola and loto have their prizes, and the cards of uk", (box) => {
  const gameOf = (style) => (box.ok(`new bingo A -n 6 --seed s --pot 100 --style ${style}`), box.json("show"));
  const [uk, tambola, loto] = ["uk", "tambola", "loto"].map(gameOf);
  const prizesOf = (game) => `${game.prize_order}: ${game.prizes.map(({ prize, amount_cents }) => `${prize} ${amount_cents / 100}`).join(", ")}`;
  assert.equal(prizesOf(tambola), "any: early_five 10, top_line 15, middle_line 15, bottom_line 15, corners 10, full_house 35");
  assert.equal(prizesOf(loto), "ladder: quine 15, double_quine 25, carton_plein 60");
  assert.deepEqual([tambola.cards, loto.cards], [uk.cards, uk.cards]);
  box.ok("new bingo A --prize Línea --prize bingo --pot 100");
  assert.equal(prizesOf(box.json("show")), "ladder: linea 20, bingo 80");
});

scenario("a pattern of one's own wins by either shape, or by any N, and a rematch keeps it", (box) => {
  start(box, "--pattern Slash=10000/00100/00001 --pattern slash=00001/00100/10000 --pattern two=10000/10000/10000:2 --prize slash=5 two");
  drawEach(box, [80, 30, 11, 2]);
  assert.deepEqual(winsOf(box), ["Slash 1 3", "two 1 4"]);
  assert.deepEqual(box.sql("SELECT prize, pattern FROM prizes"), [["Slash", '["00001/00100/10000","10000/00100/00001"]'], ["two", '["10000/10000/10000:2"]']]);
  box.ok("rematch --prize two --pattern two=00000/00000/11000");
  assert.deepEqual(box.json("show").patterns.map(({ name, shapes }) => `${name} ${shapes.length} ${shapes[0]}`), ["Slash 2 00001/00100/10000", "two 1 00000/00000/11000"]);
  box.ok("verify --all");
});

scenario("a pattern that cannot be meant is refused, and one that is not used is pointed out", (box) => {
  for (const pattern of ["x", "x=11111", "x=1111/11111/11111", "x=00000/00000/00000", "x=11000/00000/00000:3", "x=11000/00000/00000:0", "x=12000/00000/00000", "x=11000/00000/00000:"])
    box.refuses(["new", "bingo", "--pattern", pattern], "bad_value", /is not a pattern.*pyramid=/);
  for (const name of ["star", "Full-House", "_"]) box.refuses(`new bingo --pattern ${name}=10000/00000/00000`, "bad_value", /is not free/);
  box.refuses("new bingo --pattern kite=10000/00000/00000 --prize kyte", "bad_value", /choose from kite, ambo/);
  assert.match(box.run("new bingo --pattern kite=10000/00000/00000").stderr, /'kite' is not among the prizes/);
});

scenario("under any order a card wins several prizes, and one that is listed again goes to other cards", (box) => {
  start(box, "--prize-order any --prize full_house --prize top_line --prize top_line --prize early_five");
  assert.deepEqual(box.json("show").open_prizes, ["full_house", "top_line", "early_five"]);
  drawEach(box, top);
  assert.deepEqual(box.json("show").open_prizes, ["full_house", "top_line"]);
  drawEach(box, [...middle, ...bottom]);
  assert.equal(box.json("show").status, "playing");
  drawEach(box, numbersOf(otherGrid[0]));
  assert.deepEqual(winsOf(box), ["top_line 1 5", "early_five 1 5", "full_house 1 15", "top_line 2 20"]);
  assert.deepEqual(box.json("show").wins.map(({ step }) => step), [2, 4, 1, 3]);
  assert.equal(box.json("show").status, "finished");
});

scenario("row rules leave a named line alone", (box) => {
  start(box, "--row-rule once --prize ambo --prize top_line --prize line");
  drawEach(box, [...top, ...middle]);
  assert.deepEqual(winsOf(box), ["ambo 1 2", "top_line 1 5", "line 1 10"]);
});

scenario("a claim names its prize only where the cards have several in common", (box) => {
  start(box, "--style tambola --claims late --pot 100", "1-3");
  drawEach(box, top);
  assert.deepEqual(box.json("check 1").claimable, ["early_five", "top_line"]);
  assert.match(box.ok("check 1"), /Card 1 has early five.*\nCard 1 has top line.*\nNumbers to go: middle line 5, bottom line 5, corners 2, full house 10\./);
  box.refuses("claim 1", "bad_usage", /several prizes: early_five, top_line; say which is claimed with --prize/);
  box.refuses("claim 1 2", "false_claim", /none of the open prizes; card 1 is good; card 2 lacks/);
  box.refuses("claim 1 --prize corners", "false_claim", /card 1 lacks 11, 71 for corners/);
  box.refuses("claim 1 --prize star", "bad_value", /no open prize; choose from early_five/);
  box.ok(["claim", "1", "--prize", "Top line"]);
  box.refuses("claim 3 --prize top_line", "false_claim", /card 3 tied for top line on this ball.*claim 1 3 --prize top_line/);
  box.play("claim 1 3", "draw 90");
  box.refuses("claim 3 --prize top_line", "false_claim", /top line is gone, since call 5/);
  box.ok("claim --numbers 1 20 40 50 --to Zia");
  assert.deepEqual(winsOf(box), ["top_line 1 5", "early_five 1 5", "early_five 3 5", "corners null 6"]);
  box.ok("verify");
});

scenario("the play loop takes a named prize, a corrected ball, a disqualification and a rehearsal", (box) => {
  start(box, "--style tambola --claims late");
  const typed = ["rehearse --games 5", "1", "22", "40", "20 --instead-of 22", "50", "80", "claim 1", "claim 1 --prize top line", "disqualify 2", "q"];
  const said = box.ok("resume", { input: `${typed.join("\n")}\n` });
  for (const line of [/Rehearsed: 5 games, with 2 cards/, /Call 2 was 20, and not 22/, /several prizes/, /top line! card 1/, /Card 2 is disqualified/]) assert.match(said, line);
});
