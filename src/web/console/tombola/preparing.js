import { button, el, form, hint, submitButton } from "../../lib/dom.js";
import { isRunning, redrawn, shownIf } from "../../lib/parts.js";
import { pricesText } from "../../lib/sales.js";
import { prizeName, valueOf } from "../../lib/tombola_parts.js";
import { money, t } from "../../lib/language.js";
import { download } from "../documents.js";
import { actions, folded, panel } from "../layout.js";
import { priceForm } from "./price_form.js";
import { currencyField, prizeForm, prizesOf } from "./prize_form.js";
import { rulesInWords } from "./rule_fields.js";
import { boardRule } from "./setup.js";

/** @import { LiveGame } from "../../lib/live.js" */
/** @import { Game, Session } from "../../lib/types.js" */

/** @param {Game} game */
export function potText({ pot_cents, pot_share_basis_points: share, currency }) {
  if (share !== null) return t("{} ({} of the sales)", money(pot_cents ?? 0, currency), `${share / 100}%`);
  return pot_cents === null ? "" : money(pot_cents, currency);
}

/** @param {string[][]} facts each a label and its value; those without a value are left out */
export const factList = (facts) =>
  el(
    "dl",
    { class: "facts" },
    facts
      .filter(([, value]) => value)
      .flatMap(([label, value]) => [el("dt", {}, label), el("dd", {}, value)]),
  );

/** @param {Game} game */
const prizeFacts = (game) =>
  game.prizes.map((prize) => {
    const share = prize.share_basis_points;
    return [
      prizeName(prize),
      `${valueOf(prize, game) || "–"}${share && prize.amount_cents !== null ? ` (${share / 100}%)` : ""}`,
    ];
  });

/**
 * @param {LiveGame} live
 * @param {Session} session
 */
function termsEditor(live, session) {
  const [prices, prizes] = [priceForm(), prizeForm(session)];
  const priceFields = el("fieldset", {}, prices.fields);
  const currency = el("fieldset", {}, currencyField());
  /** @param {Record<string, string>} values */
  async function save(values) {
    const price = prices.isChanged() && !priceFields.disabled ? prices.readOrFree() : undefined;
    if (!price && !prizes.isChanged() && !values.currency) return;
    if (!(await live.move({ command: "prizes", currency: values.currency, price, ...prizes.changes() })))
      return;
    prices.startFrom(live.game.prices);
    prizes.startFrom(prizesOf(live.game));
  }
  const node = form(save, currency, priceFields, prizes.potField, prizes.list, submitButton(t("Save")));
  node.className = "long";
  return {
    node,
    /** @param {Game} game */
    update(game) {
      currency.hidden = currency.disabled = game.currency !== null;
      priceFields.hidden = priceFields.disabled = game.fairness.salt !== null;
      prices.follow(game);
      prizes.follow(game);
    },
  };
}

/** @param {Game} game whose cartellone nobody holds */
const boardWords = (game) =>
  game.board_plays
    ? t("The cartellone plays too, with six cards. What it wins is owed to nobody, unless a person holds it.")
    : boardRule();

/**
 * @param {LiveGame} live
 * @param {Session} session
 */
export function termsPanel(live, session) {
  return panel(
    t("Price, pot and prizes"),
    redrawn(el("div"), (game) => [
      factList([
        [t("Price"), pricesText(game.prices, game.currency)],
        [t("Pot"), potText(game)],
        ...prizeFacts(game),
      ]),
    ]),
    shownIf(
      folded(t("Pot and prizes"), termsEditor(live, session)),
      (game) => isRunning(game) && game.wins.length === 0,
    ),
    el("h2", {}, t("Bag, claims, ties and rows")),
    factList(rulesInWords(live.game)),
    redrawn(hint(), (game) => [game.board_lacks_holder && boardWords(game)]),
  );
}

/** @param {LiveGame} live */
export function cardsPanel({ game, path, signal }) {
  /**
   * @param {string} route
   * @param {string} ending
   */
  const fetching = (route, ending) => () =>
    download(`${path}/${route}`, `game-${game.id}-cards.${ending}`, signal);
  return panel(
    t("Cards"),
    game.stock > 0 && el("p", {}, t("Printed cards: {}", game.stock)),
    actions(
      button(t("Cards (PDF)"), fetching("print?unsold=1", "pdf")),
      game.stock > 0 && button(t("Card file, to play them again (CSV)"), fetching("stock", "csv"), "plain"),
    ),
  );
}
