// What a card costs, and the bundles.
import { button, el, field, fill, input } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { countInput } from "../fields.js";
import { actions } from "../layout.js";
import { amountText } from "./prize_form.js";

/** @import { Bundle, Game } from "../../lib/types.js" */

/** @param {Bundle} [bundle] */
const amountInput = (bundle) =>
  input("", { inputmode: "decimal", value: bundle ? amountText(bundle.price_cents) : "" });

export function priceForm() {
  const single = amountInput();
  const list = el("div", { class: "stack whole" });
  /** @type {HTMLInputElement[][]} */
  const bundles = [];
  let start = "";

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

  /** As a request has them. */
  const read = () =>
    [
      single.value.trim(),
      ...bundles.map(([cards, price]) => cards.value && `${cards.value}=${price.value.trim()}`),
    ].filter(Boolean);
  const isChanged = () => read().join() !== start;

  /** @param {Bundle[]} prices */
  function startFrom(prices) {
    single.value = amountInput(prices.find(({ cards }) => cards === 1)).value;
    bundles.length = 0;
    fill(list);
    for (const bundle of [...prices].reverse()) if (bundle.cards > 1) addBundle(bundle);
    start = read().join();
  }

  let followed = "[]";
  return {
    fields: [
      field(t("Price of a card"), single),
      button(t("Add a bundle"), () => addBundle().focus(), "plain"),
      list,
    ],
    read,
    isChanged,
    startFrom,
    /** It goes with the game, unless the host has edited it. @param {Game} game */
    follow({ prices }) {
      if (JSON.stringify(prices) === followed || isChanged()) return;
      followed = JSON.stringify(prices);
      startFrom(prices);
    },
    /** For a game that has a price already, which a request without one would keep. */
    readOrFree: () => (read().length === 0 && isChanged() ? ["0"] : read()),
  };
}
