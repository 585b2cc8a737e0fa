import { button, el, form, submitButton } from "../../lib/dom.js";
import { isRunning, redrawn, shownIf } from "../../lib/parts.js";
import { pricesText } from "../../lib/sales.js";
import { prizeName, valueOf } from "../../lib/tombola_parts.js";
import { money, t } from "../../lib/language.js";
import { download } from "../documents.js";
import { actions, folded, panel } from "../layout.js";
import { prizeForm, prizesOf } from "./prize_form.js";
import { rulesInWords } from "./rule_fields.js";
import { boardHint } from "./setup.js";

/** @import { LiveGame } from "../../lib/live.js" */
/** @import { Game, Session } from "../../lib/types.js" */

/** @param {Game} game */
export function potText({ pot_cents, pot_share_basis_points: share }) {
  if (share !== null) return t("{} ({} of the sales)", money(pot_cents ?? 0), `${share / 100}%`);
  return pot_cents === null ? "" : money(pot_cents);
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
      `${valueOf(prize) || "–"}${share && prize.amount_cents !== null ? ` (${share / 100}%)` : ""}`,
    ];
  });

/**
 * @param {LiveGame} live
 * @param {Session} session
 */
export function termsPanel(live, session) {
  const prizes = prizeForm(session);
  async function save() {
    if (prizes.isChanged() && (await live.move({ command: "prizes", ...prizes.changes() })))
      prizes.startFrom(prizesOf(live.game));
  }
  const editor = {
    node: form(save, prizes.potField, prizes.list, submitButton(t("Save"))),
    update: prizes.follow,
  };
  return panel(
    t("Price, pot and prizes"),
    redrawn(el("div"), (game) => [
      factList([[t("Price"), pricesText(game.prices)], [t("Pot"), potText(game)], ...prizeFacts(game)]),
    ]),
    shownIf(
      folded(t("Change the pot or the prizes"), editor),
      (game) => isRunning(game) && game.wins.length === 0,
    ),
    el("h2", {}, t("Bag, claims, ties and rows")),
    factList(rulesInWords(live.game)),
    shownIf(boardHint(), (game) => game.board_plays_alone),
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
