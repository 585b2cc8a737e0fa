// The step before any sale: the game's terms and its cards.
import { startOf, submitButton, useForm } from "../../lib/form.js";
import { useGame } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { isRunning } from "../../lib/parts.js";
import { jackpotLine, percent, prizeName, valueOf } from "../../lib/prizes.js";
import { pricesText } from "../../lib/sales.js";
import { actions, button, factList, folded, hint, panel } from "../../lib/widgets.js";
import { money, t } from "../../lib/language.js";
import { download } from "../documents.js";
import { fieldsOf, longForm, requestOf } from "../forms.js";
import { storedTerms } from "./terms.js";

/** @param {Game} game */
export function potText({ pot_cents, pot_share_basis_points: share, currency }) {
  if (share !== null) return t("{} ({} of the sales)", money(pot_cents ?? 0, currency), percent(share));
  return pot_cents === null ? "" : money(pot_cents, currency);
}

function TermsForm() {
  const { game, live, session } = useGame();
  const form = useForm();
  const terms = storedTerms(form, game, session);
  const fields = fieldsOf(
    game.rules,
    "prizes",
    { ...terms, price: game.fairness.salt === null && terms.price },
    game,
  );
  function save() {
    const request = requestOf(form, fields);
    return Object.keys(request).length > 0 && live.move({ command: "prizes", ...request });
  }
  return longForm(form, save, fields, submitButton(t("Save")));
}

export function Terms() {
  const { game } = useGame();
  const prizes = game.prizes.map((prize) => {
    const share = prize.amount_cents !== null && prize.share_basis_points;
    return [prizeName(prize), `${valueOf(prize, game) || "–"}${share ? ` (${percent(share)})` : ""}`];
  });
  const options = fieldsOf(game.rules, "rematch", {}, game);
  const chosen = options.map((each) => [
    each.label,
    each.choices?.find(([value]) => value === startOf(each))?.[1],
  ]);
  const boardWords = game.board_plays
    ? t("The cartellone plays too, with six cards. What it wins is owed to nobody, unless a person holds it.")
    : options.find(({ member }) => member === "board")?.hint;
  return panel(
    t("Price, pot and prizes"),
    factList([[t("Price"), pricesText(game.prices, game.currency)], [t("Pot"), potText(game)], ...prizes]),
    jackpotLine(game),
    isRunning(game) && game.wins.length === 0 && folded(t("Pot and prizes"), html`<${TermsForm} />`),
    html`<h2>${t("Bag, claims, ties and rows")}</h2>`,
    factList([
      [t("Numbers"), game.bag ? t("come from a real bag") : t("are drawn by the program")],
      ...chosen,
    ]),
    game.board_lacks_holder && hint(boardWords),
  );
}

export function Cards() {
  const { game, live, signal } = useGame();
  /** @type {(route: string, ending: string) => () => unknown} */
  const fetching = (route, ending) => () =>
    download(`${live.path}/${route}`, `game-${game.id}-cards.${ending}`, signal);
  return panel(
    t("Cards"),
    game.stock > 0 && html`<p>${t("Printed cards: {}", game.stock)}</p>`,
    actions(
      button(t("Cards (PDF)"), fetching("print?unsold=1", "pdf")),
      game.stock > 0 && button(t("Card file, to play them again (CSV)"), fetching("stock", "csv"), "plain"),
    ),
  );
}
