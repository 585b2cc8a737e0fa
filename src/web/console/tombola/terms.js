// The price, the pot and the prizes, in the forms for a new game, for this one and for the next.
import { field, valueIn } from "../../lib/form.js";
import { joined } from "../../lib/lists.js";
import { percent } from "../../lib/tombola_parts.js";
import { hint } from "../../lib/widgets.js";
import { language, t } from "../../lib/language.js";
import { priceField, prizeField } from "./rows.js";

/** @import { Changes } from "../forms.js" */

/** @param {number} cents */
const amountText = (cents) =>
  (cents / 100).toLocaleString(language(), {
    minimumFractionDigits: cents % 100 ? 2 : 0,
    useGrouping: false,
  });

/** @type {(share: number | null, cents: number | null) => string} */
const shareOrAmount = (share, cents) =>
  share !== null ? percent(share) : cents !== null ? amountText(cents) : "";

/** A phone's decimal keys have no % sign. */
const potField = { attributes: { inputmode: "text" } };

/** @type {(form: Form, rules: string, session: Session) => Changes} */
export const newTerms = (form, rules, session) => ({
  style: { onInput: (style) => form.set({ style, prize: undefined }) },
  price: priceField([["1", ""]]),
  pot: potField,
  prize: prizeField(session.prizes.usual[rules]?.map((name) => [name, ""]) ?? [], session),
});

/** @type {(form: Form, game: Game, session: Session) => Record<string, Partial<Field> | boolean>} */
export function storedTerms({ values }, game, session) {
  const prices = game.prices.map(({ cards, price_cents }) => [`${cards}`, amountText(price_cents)]).reverse();
  const prizes = game.prizes.map(({ prize, share_basis_points, amount_cents, goods }) => [
    prize,
    joined([shareOrAmount(share_basis_points, amount_cents), goods], " + "),
  ]);
  // Either one alone would make the server adjust the other, which the host sees and means to keep.
  const isAlwaysSent = values.pot !== undefined || values.prize !== undefined;
  return {
    currency: game.currency === null,
    price: priceField(prices[0]?.[0] === "1" ? prices : [["1", ""], ...prices]),
    pot: { ...potField, start: shareOrAmount(game.pot_share_basis_points, game.pot_cents), isAlwaysSent },
    prize: { ...prizeField(prizes, session), isAlwaysSent },
  };
}

/** @param {Game} game */
function usualCards({ prices, stock, pot_share_basis_points }) {
  if (stock > 0 && (prices.length > 0 || pot_share_basis_points !== null)) return "afresh";
  return pot_share_basis_points !== null ? "charged" : "kept";
}

/**
 * One question stands for two options: the cards are taken back, or else a price charges them again.
 * @type {(form: Form, game: Game, session: Session) => Changes}
 */
export function rematchTerms(form, game, session) {
  const terms = storedTerms(form, game, session);
  /** @type {Field} */
  const cards = {
    member: "unsold",
    label: t("The cards"),
    type: "choice",
    choices: [
      ...(game.stock > 0 ? [["afresh", t("are sold afresh")]] : []),
      ["charged", t("are kept, and paid for again")],
      ["kept", t("are kept, without a new charge")],
    ],
    start: usualCards(game),
    isAlwaysSent: true,
    sentAs: (choice) => choice === "afresh",
  };
  const choice = valueIn(form, cards);
  const lacksTakings = choice === "kept" && game.pot_share_basis_points !== null;
  const advice = t(
    "Without a new charge there are no takings to share, so give the pot as an amount under “Pot and prizes”.",
  );
  return {
    ...terms,
    unsold: { ...cards, editor: () => [field(form, cards), lacksTakings && hint(advice)] },
    price: choice !== "kept" && { ...Object(terms.price), isAlwaysSent: choice === "charged" },
  };
}
