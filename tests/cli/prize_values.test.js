import assert from "node:assert/strict";
import { scenario } from "../support/sandbox.js";

function valueOf(box, value) {
  const { status, stderr } = box.run(["new", "tombola", "--prize", `ambo=${value}`]);
  assert.equal(status, 0, stderr);
  const { prizes: [{ amount_cents, goods }], currency } = box.json("show");
  return [amount_cents, currency, goods, stderr.includes("warning")];
}

scenario("an amount is money, with or without a currency, and a mark before three digits groups thousands", (box) => {
  const amounts = {
    "100 euro": [10000, "€"], "20 EUR": [2000, "€"], "EUR 2,50": [250, "€"], "1.234,50 Euro": [123450, "€"], "5euro": [500, "€"],
    "1.000 euro": [100000, "€"], "1\u00a0000 €": [100000, "€"], "5,- €": [500, "€"],
    "₹500": [50000, "₹"], "₹1,000": [100000, "₹"], "Rs 2,000": [200000, "₹"], "₹1,00,000": [10000000, "₹"], "Rs.500/-": [50000, "₹"],
    "50 pounds": [5000, "£"], "50p": [50, "£"], "£1,234.5": [123450, "£"], "$5 CAD": [500, "CAD"], "CHF 1'000.–": [100000, "CHF"],
    "HK$20": [2000, "HK$"], "Rp 20.000": [2000000, "IDR"], "２０€": [2000, "€"], "20 kes": [2000, "KES"], "5 долларов": [500, "$"],
    "300 руб.": [30000, "₽"], "100 KES": [10000, "KES"], "50 cent": [50, null], "1,000": [100000, null], "1.000.000": [100000000, null],
  };
  for (const [value, money] of Object.entries(amounts)) assert.deepEqual(valueOf(box, value), [...money, null, false], value);
  assert.deepEqual(valueOf(box, "300 euro + a ham"), [30000, "€", "a ham", false]);
  assert.deepEqual(valueOf(box, "300 + a book on C++"), [30000, null, "a book on C++", false]);
  assert.deepEqual(valueOf(box, "wine+€5+a ham"), [500, "€", "wine + a ham", false]);
  assert.match(box.ok(["new", "tombola", "--pot", "8", "--prize", "ambo=100% + a ham"]), /ambo \(8\.00 \+ a ham\)/);
});

scenario("what can only be meant as money, or as several prizes, is refused rather than taken as goods", (box) => {
  const unclear = ["5 euro + 6 euro", "5 euro + a ham + 6 euro", "-5 euro", "cento euro", "€5k", "2 lakh rupees", "5€50", "€5 pounds", "0.500", "1234.567", "2.5p", "100 Swiss francs", ".50"];
  for (const value of unclear) box.refuses(["new", "tombola", "--prize", `ambo=${value}`], "bad_value", /amount/);
  for (const value of ["5,terna=10", "wine, two lines=5", "1 --prize=terna"]) box.refuses(["new", "tombola", "--prize", `ambo=${value}`], "bad_value", /several prizes.*--prize/);
});

scenario("anything else stays goods, with a warning if it mentions money", (box) => {
  for (const value of ["a voucher for 50 euro", "a £20 voucher"]) assert.deepEqual(valueOf(box, value), [null, null, value, true], value);
  for (const value of ["2 hams", "1 pen", "2+1 pizzas", "a pound of cheese", "a trip to Europe", "a book on C++", "bread + wine", "E=mc2"]) {
    assert.deepEqual(valueOf(box, value), [null, null, value, false], value);
  }
});

scenario("a game keeps one currency, through its rematches, and every amount shown carries it", (box) => {
  box.refuses(["new", "tombola", "--prize", "ambo=5 euro", "--prize", "tombola=£20"], "bad_value", /one currency.*€, not £/);
  box.refuses("new tombola --currency CHF --price €2", "bad_value", /CHF, not €/);
  box.refuses("new tombola --currency beans", "bad_value", /not a currency/);
  box.ok("new tombola --currency cad --price $2");
  assert.equal(box.json("show").currency, "CAD");

  box.play("cards -o stock.csv", "new tombola --stock stock.csv --price 2 --pot 100%", "sell 1-2 --to Anna --by Maria");
  assert.equal(box.json("show").currency, null);
  assert.match(box.ok("sell 3 --paid £1"), /To pay for card 3: £1\.00/);
  for (const move of ["sell 4 --paid €1", "prizes --pot 5€", "prizes --currency EUR", "rematch --ahead --price $1"]) box.refuses(move, "bad_value", /one currency/);
  box.play("draw --all", "rematch --price 1", "draw --all", "verify --all");
  assert.deepEqual([box.json("show").currency, box.json("evening").currency], ["£", "£"]);
  for (const report of ["show", "log", "evening", "evening --format markdown", "export --format text", "export --format markdown"]) {
    const amounts = box.ok(report).match(/.\d+\.\d\d\b/g);
    assert.deepEqual([amounts.length > 0, amounts.filter((amount) => amount[0] !== "£")], [true, []], report);
  }
  assert.match(box.ok("evening --lang it"), /8,00 £/);
  assert.match(box.ok("evening --format html"), /<td class="number">£8\.00/);
  box.ok("rematch --new-evening --currency CHF --price 1");
  assert.equal(box.json("evening").currency, "CHF");
});
