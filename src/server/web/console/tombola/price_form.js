// What a card costs, and the bundles.
import { button, el, field, input } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { countInput } from "../fields.js";
import { actions } from "../layout.js";
import { amountText } from "./prize_form.js";

/** @import { Bundle } from "../../lib/types.js" */

/** @param {Bundle} [bundle] */
const amountInput = (bundle) =>
  input("", { inputmode: "decimal", value: bundle ? amountText(bundle.price_cents) : "" });

/** @param {Bundle[]} prices to start from */
export function priceForm(prices) {
  const single = amountInput(prices.find(({ cards }) => cards === 1));
  const list = el("div", { class: "stack whole" });
  /** @type {HTMLInputElement[][]} */
  const bundles = [];

  /** @param {Bundle} [bundle] */
  function addBundle(bundle) {
    const [cards, price] = [countInput(""), amountInput(bundle)];
    cards.defaultValue = `${bundle?.cards ?? ""}`;
    const row = actions(field(t("Cards in a bundle"), cards), field(t("Price of the bundle"), price));
    row.oninput = () => (cards.required = price.required = Boolean(cards.value || price.value.trim()));
    bundles.push([cards, price]);
    list.append(row);
    return cards;
  }
  prices
    .filter(({ cards }) => cards > 1)
    .reverse()
    .forEach(addBundle);

  /** As a request has them. */
  const read = () =>
    [
      single.value.trim(),
      ...bundles.map(([cards, price]) => cards.value && `${cards.value}=${price.value.trim()}`),
    ].filter(Boolean);
  const start = read().join();
  return {
    fields: [
      field(t("Price of a card"), single),
      button(t("Add a bundle"), () => addBundle().focus(), "plain"),
      list,
    ],
    read,
    isChanged: () => read().join() !== start,
  };
}
