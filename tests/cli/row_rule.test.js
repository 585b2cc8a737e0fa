import assert from "node:assert/strict";
import { drawEach, grid, scenario, writeStock } from "../support/sandbox.js";

const [top, middle, bottom] = grid.map((row) => row.filter(Boolean));
const winsOf = (box) => box.json("show").wins.map(({ prize, call }) => `${prize} ${call}`);

function play(box, options, cards = [grid]) {
  box.ok(`new tombola --no-board --stock ${writeStock(box, cards)} ${options}`);
  box.ok(`sell 1-${cards.length}`);
}

scenario("under next, a row that won sits out one prize; under once, all of them", (box) => {
  const balls = [...top, ...middle.slice(0, 3), ...bottom];
  const outcomes = {
    "": ["ambo 2", "terna 3", "quaterna 4", "cinquina 5"],
    " --row-rule next": ["ambo 2", "terna 8", "quaterna 8", "cinquina 13"],
    " --row-rule once": ["ambo 2", "terna 8", "quaterna 12"],
  };
  for (const [rule, expected] of Object.entries(outcomes)) {
    play(box, `--bag${rule}`);
    drawEach(box, balls);
    assert.deepEqual([winsOf(box), box.json("show").open_prize], [expected, "tombola"]);
  }
  assert.match(box.ok("log"), /No card is left to win cinquina/);
  box.ok("verify --all");
});

scenario("every row of a winning card that met the prize has won", (box) => {
  play(box, "--claims late --row-rule once");
  drawEach(box, [...top.slice(0, 3), ...middle.slice(0, 3)]);
  box.ok("claim 1");
  box.refuses("claim 1", "false_claim", /in row 3 for terna; row 1 won ambo, and so wins no other one-row prize.*; row 2 won ambo/);
  const { can_claim, prizes } = box.json("check 1");
  assert.deepEqual([can_claim, prizes[1].rows_out, prizes[1].lacking, prizes[4].rows_out], [false, [1, 2], 3, []]);
  box.ok(`claim --shop Zia=${top.slice(0, 3)}`);
});

scenario("a card that lost a lot keeps its row", (box) => {
  play(box, "--row-rule next --ties lot", [grid, grid]);
  drawEach(box, top.slice(0, 2));
  assert.equal(box.json("show").one_away, 1);
  drawEach(box, [top[2]]);
  const [ambo, terna] = box.json("show").wins;
  assert.deepEqual([ambo.card, terna.card].sort(), ["1", "2"]);
  assert.equal(terna.tied, undefined);
});

scenario("check and a strict claim explain the rule", (box) => {
  play(box, "--claims strict --row-rule next");
  drawEach(box, top.slice(0, 2));
  box.ok("claim 1");
  drawEach(box, [top[2]]);
  assert.match(box.ok("check 1"), /row 1 sits out[^]*Card 1 has no terna[^]*Row 1 won ambo, and so sits out terna\./);
  drawEach(box, [...middle.slice(0, 3), top[3]]);
  box.refuses("claim 1", "too_late", /row 1 won ambo, and so sits out terna/);
  box.ok("end");
  box.ok("rematch --row-rule none");
  assert.equal(box.json("show").row_rule, null);
});
