// A new tombola's or bingo's part of the form.
import { call } from "../../lib/api.js";
import { el, field, hint, input, select } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { chosenFiles, tickBox } from "../fields.js";
import { folded } from "../layout.js";
import { contentOf, numbersOf } from "../typed.js";
import { priceForm } from "./price_form.js";
import { currencyField, prizeForm } from "./prize_form.js";
import { ruleFields } from "./rule_fields.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { PageContext } from "../../lib/types.js" */

export const boardRule = () =>
  t(
    "A cartellone that nobody holds is out of play in a game with printed cards, a price, a pot or a prize of value.",
  );

/**
 * @param {string} summary
 * @param {...(Child | Child[])} fields
 */
const part = (summary, ...fields) => folded(summary, el("fieldset", {}, ...fields)).node;

/** @param {string} choice of a rule, which a new game leaves out where it is off */
const unlessOff = (choice) => (choice === "none" ? undefined : choice);

/**
 * @param {HTMLSelectElement} kind
 * @param {ReturnType<typeof import("../fields.js").conditions>["when"]} when
 * @param {PageContext} context
 */
export function tombolaSetup(kind, when, { session, signal }) {
  const style = select("style", [
    ["bingo", t("Line and bingo")],
    ["uk", t("UK: line, two lines, full house")],
  ]);
  const styleName = () => (kind.value === "bingo" ? style.value : "tombola");
  const [prices, prizes, stock] = [priceForm(), prizeForm(session), input("stock", { type: "file" })];
  let offered = "";
  function offerUsualPrizes() {
    if (offered !== styleName())
      prizes.startFrom({ pot: prizes.read().pot, prize: session.prizes.usual[(offered = styleName())] });
  }
  offerUsualPrizes();
  for (const control of [kind, style]) control.addEventListener("change", offerUsualPrizes);

  /** @param {Record<string, string>} values */
  const requestOf = async ({ cards, print, bag, no_board, claims, row_rule, ...texts }) => ({
    ...texts,
    cards: numbersOf(cards),
    stock:
      (await contentOf(chosenFiles(stock)[0])) ??
      (print && (await call(`cards?count=${print}&style=${styleName()}`, { signal }))),
    price: prices.read(),
    prize: prizes.read().prize,
    pot: prizes.read().pot || undefined,
    claims: unlessOff(claims),
    row_rule: unlessOff(row_rule),
    bag: bag && true,
    no_board: no_board && true,
  });

  const fields = [
    part(
      t("Cards"),
      when(() => kind.value === "bingo", field(t("Style"), style)),
      field(t("File of printed cards to sell"), stock),
      field(t("Or make this many cards to print"), input("print", { type: "number", min: 1, max: 9000 })),
      field(t("Cards each (one count, or one a player)"), input("cards")),
      when(
        () => kind.value === "tombola",
        hint(boardRule()),
        field(t("Who holds the cartellone (optional)"), input("board")),
        field(t("Leave the cartellone out"), tickBox("no_board")),
      ),
    ),
    part(t("Price, pot and prizes"), currencyField(), prices.fields, prizes.potField, prizes.list),
    part(
      t("Bag, claims, ties and rows"),
      ruleFields({ ties: "lot-for-goods", row_rule: null, claims: null, bag: false }),
      field(t("Seed, for a repeatable game"), input("seed")),
    ),
  ];
  return { fields, stock, requestOf };
}
