import assert from "node:assert/strict";
import { scenario } from "../support/sandbox.js";

function valueOf(box, value) {
  const { status, stderr } = box.run(["prizes", "--prize", `ambo=${value}`]);
  assert.equal(status, 0, stderr);
  const [{ amount_cents, goods }] = box.json("show").prizes;
  return [amount_cents, goods, stderr.includes("warning")];
}

scenario("an unambiguous amount with a known currency is money", (box) => {
  box.ok("new tombola Anna");
  const amounts = { "100 euro": 10000, "20 EUR": 2000, "₹500": 50000, "EUR 2,50": 250, "1.234,50 Euro": 123450, "5euro": 500, "Rs. 500": 50000, "300 руб.": 30000 };
  for (const [value, cents] of Object.entries(amounts)) assert.deepEqual(valueOf(box, value), [cents, null, false], value);
  assert.deepEqual(valueOf(box, "300 euro + a ham"), [30000, "a ham", false]);
  assert.deepEqual(valueOf(box, "wine+€5+a ham"), [500, "wine + a ham", false]);
  assert.match(box.ok("show"), /ambo \(5\.00 \+ wine \+ a ham\)/);
});

scenario("anything else stays goods, with a warning if it looks like money or holds another prize", (box) => {
  box.ok("new tombola Anna");
  for (const value of ["1.000 euro", "a voucher for 50 euro", "300 + a ham", "25% + a ham", "5 euro + 6 euro", "-5 euro", "20 pounds", "50 cent", "cento euro", "5,terna=10", "wine, two lines=5", "1 --prize=terna"]) {
    assert.deepEqual(valueOf(box, value), [null, value, true], value);
  }
  for (const value of ["2 hams", "a pound of cheese", "a trip to Europe", "a book on C++", "bread + wine", "E=mc2"]) assert.deepEqual(valueOf(box, value), [null, value, false], value);
  assert.match(box.run("new tombola --prize ambo=5,terna=10").stderr, /warning: '5,terna=10' is taken as goods for ambo; .*--prize/);
  assert.match(JSON.parse(box.run("rematch --json").stderr.split("\n")[0]).warning, /taken as goods/);
});
