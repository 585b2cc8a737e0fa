// What the next game of a tombola or bingo may do differently.
import { el, field, hint, select } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { conditions } from "../fields.js";
import { folded } from "../layout.js";
import { priceForm } from "./price_form.js";
import { currencyField, prizeForm } from "./prize_form.js";
import { ruleFields } from "./rule_fields.js";

/** @import { LiveGame } from "../../lib/live.js" */
/** @import { Game, Session } from "../../lib/types.js" */

/** @param {Game} game */
function usualCards({ prices, stock, pot_share_basis_points }) {
  if (stock > 0 && (prices.length > 0 || pot_share_basis_points !== null)) return "afresh";
  return pot_share_basis_points !== null ? "charged" : "kept";
}

/**
 * @param {LiveGame} live
 * @param {Session} session
 * @returns {import("../next_game.js").Choices}
 */
export function rematchChoices(live, session) {
  const [prices, prizes] = [priceForm(), prizeForm(session)];
  const cards = select(
    "cards",
    [
      ...(live.game.stock > 0 ? [["afresh", t("are sold afresh")]] : []),
      ["charged", t("are kept, and paid for again")],
      ["kept", t("are kept, without a new charge")],
    ],
    usualCards(live.game),
  );
  const { when, adapt } = conditions();
  const fields = [
    el("div", { class: "whole" }, field(t("The cards"), cards)),
    when(
      () => cards.value === "kept" && live.game.pot_share_basis_points !== null,
      hint(
        t(
          "Without a new charge there are no takings to share, so give the pot as an amount under “Pot and prizes”.",
        ),
      ),
    ),
    when(() => cards.value !== "kept", prices.fields),
    folded(
      t("Pot and prizes"),
      el(
        "fieldset",
        {},
        when(() => live.game.currency === null, currencyField()),
        prizes.potField,
        prizes.list,
      ),
    ).node,
    folded(t("Bag, claims, ties and rows"), el("fieldset", {}, ruleFields(live.game))).node,
  ];
  let isChosen = false;
  cards.onchange = () => {
    isChosen = true;
    adapt();
  };
  adapt();

  return {
    fields,
    requestOf: ({ claims, ties, row_rule, bag, currency }) => ({
      currency,
      claims,
      ties,
      row_rule,
      bag: Boolean(bag),
      unsold: cards.value === "afresh",
      price:
        cards.value === "charged" || (cards.value === "afresh" && prices.isChanged())
          ? prices.readOrFree()
          : undefined,
      ...prizes.changes(),
    }),
    update(game) {
      if (!isChosen) cards.value = usualCards(game);
      prices.follow(game);
      prizes.follow(game);
      adapt();
    },
  };
}
