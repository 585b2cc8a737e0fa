// The price, the pot and the prizes, in the forms for a new game, for this one and for the next.
import { field, valueIn } from "../../lib/form.js";
import { html } from "../../lib/html.js";
import { distinct, joined } from "../../lib/lists.js";
import { percent } from "../../lib/prizes.js";
import { hint } from "../../lib/widgets.js";
import { language, t } from "../../lib/language.js";
import { patternField } from "./patterns.js";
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

/** @type {(form: Form, patterns: string[][], session: Session) => string[]} */
function prizeNames({ values }, patterns, session) {
  /** @type {string[][]} */
  const own = [...patterns, ...(values.pattern ?? [])];
  return distinct([...session.prizes.names, ...own.flatMap(([name]) => name.trim() || [])]);
}

/**
 * The three figures are sent together, if any is changed.
 * @type {(form: Form, jackpot: Jackpot | null) => Record<string, Partial<Field>>}
 */
function jackpotTerms(form, jackpot) {
  const { within = null, rollover_cents = null } = jackpot?.goes_on ?? jackpot ?? {};
  const isAlwaysSent = ["jackpot", "within", "rollover"].some((member) => form.values[member] !== undefined);
  /** @param {string} text */
  const unlessBlank = (text) => text.trim() || undefined;
  /** @type {(form: Form, described: Field) => Markup} */
  function editor(_, described) {
    const goesOn = valueIn(form, described) === "next";
    const onInput = (/** @type {boolean} */ isTicked) =>
      form.set({ jackpot: isTicked ? "next" : "", within: "", rollover: "" });
    const label = t("Go on from the last game's jackpot");
    const tick = field(form, { member: "goes-on", label, type: "tick", start: goesOn, onInput });
    return [html`<div class="whole">${tick}</div>`, !goesOn && field(form, described)];
  }
  const start = jackpot?.goes_on ? "next" : shareOrAmount(null, jackpot?.amount_cents ?? null);
  return {
    jackpot: {
      type: "amount",
      start,
      isAlwaysSent,
      editor,
      sentAs: (text) => unlessBlank(text) ?? (jackpot ? "0" : undefined),
    },
    within: {
      start: `${within ?? ""}`,
      isAlwaysSent,
      attributes: { min: 1, max: 90 },
      sentAs: (text) => (text ? Number(text) : undefined),
    },
    rollover: { start: shareOrAmount(null, rollover_cents), isAlwaysSent, sentAs: unlessBlank },
  };
}

/** @type {(form: Form, rules: string, session: Session) => Changes} */
export function newTerms(form, rules, session) {
  const { names = [], order = "ladder" } = session.prizes.usual[rules] ?? {};
  return {
    style: { onInput: (style) => form.set({ style, prize: undefined, prize_order: undefined }) },
    price: priceField([["1", ""]]),
    pot: potField,
    prize_order: { start: order },
    prize: prizeField(
      names.map((name) => [name, ""]),
      prizeNames(form, [], session),
    ),
    pattern: patternField([]),
    ...jackpotTerms(form, null),
  };
}

/** @type {(form: Form, game: Game, session: Session) => Record<string, Partial<Field> | boolean>} */
export function storedTerms(form, game, session) {
  const { values } = form;
  const patterns = game.patterns.flatMap(({ name, shapes }) => shapes.map((shape) => [name, shape]));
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
    prize: { ...prizeField(prizes, prizeNames(form, patterns, session)), isAlwaysSent },
    pattern: patternField(patterns),
    ...jackpotTerms(form, game.jackpot),
  };
}

/** @param {Game} game */
function usualCards({ prices, stock, sold_by_count, pot_share_basis_points }) {
  if (stock + sold_by_count > 0 && (prices.length > 0 || pot_share_basis_points !== null)) return "afresh";
  return pot_share_basis_points !== null ? "charged" : "kept";
}

/**
 * One question stands for two options: the cards are taken back, or else a price charges them again.
 * @type {(form: Form, game: Game, session: Session) => Changes}
 */
export function rematchTerms(form, game, session) {
  const terms = storedTerms(form, game, session);
  const hasOtherStock = form.values.stock?.length > 0;
  /** @type {Field} */
  const cards = {
    member: "unsold",
    label: t("The cards"),
    type: "choice",
    choices: [
      ...(game.stock + game.sold_by_count > 0 || hasOtherStock ? [["afresh", t("are sold afresh")]] : []),
      ["charged", t("are kept, and paid for again")],
      ["kept", t("are kept, without a new charge")],
    ],
    start: hasOtherStock ? "kept" : usualCards(game),
    isAlwaysSent: true,
    sentAs: (choice) => choice === "afresh",
  };
  const choice = valueIn(form, cards);
  const lacksTakings = choice === "kept" && !hasOtherStock && game.pot_share_basis_points !== null;
  const advice = t(
    "Without a new charge there are no takings to share, so give the pot as an amount under “Pot and prizes”.",
  );
  return {
    ...terms,
    ...jackpotTerms(form, null),
    stock: { start: [], ...(game.stock > 0 && { section: undefined }) },
    unsold: { ...cards, editor: () => [field(form, cards), lacksTakings && hint(advice)] },
    price: choice !== "kept" && { ...Object(terms.price), isAlwaysSent: choice === "charged" },
  };
}
