import { call } from "../lib/api.js";
import { el, field, fill, form, input, submitButton } from "../lib/dom.js";
import { noticing } from "../lib/notice.js";
import { group, redrawn, shownIf } from "../lib/parts.js";
import { cardFigure, labelsIn } from "../lib/tombola_parts.js";
import { language, t } from "../lib/words.js";
import { prizeFields } from "./new_game.js";
import { linesOf, numberOf, wordsOf } from "./typed.js";

/** @import { LiveGame } from "../lib/live.js" */
/** @import { Game, View } from "../lib/types.js" */

/** @param {Game} game */
const isPlaying = (game) => game.status === "playing";

/**
 * @param {LiveGame} live
 * @param {() => void} holdTheDraw called as soon as the host turns to a claim
 * @returns {View}
 */
export function checking(live, holdTheDraw) {
  const verdicts = el("div", { class: "stack", "aria-live": "polite" });
  let checkedAt = 0;

  /** @param {string} label */
  async function verdictOn(label) {
    const card = await call(`${live.path}/check?${new URLSearchParams({ card: label, lang: language() })}`, { signal: live.signal });
    return el("div", {}, el("p", { class: `verdict ${card.can_claim ? "good" : ""}` }, card.can_claim ? "✓ " : "✗ ", card.verdict), cardFigure(card, live.game));
  }

  /**
   * @param {Record<string, string>} values
   * @param {string} pressed
   */
  async function check(values, pressed) {
    const cards = labelsIn(values.cards ?? "");
    fill(verdicts, await Promise.all(cards.map((label) => noticing(() => verdictOn(label), t("card", label)))));
    checkedAt = live.game.move;
    return pressed === "claim" && live.move({ command: "claim", cards }, { about: values.cards });
  }

  const claims = live.game.claims !== null;
  const tieHint = el("p", { class: "hint" }, t("tieHint"));
  const node = el(
    "section",
    { class: "panel stack", onfocusin: holdTheDraw },
    el("h2", {}, t("checkHeading")),
    form(check, field(t("cardNumbers"), input("cards", { required: true })), submitButton(t("check")), claims && submitButton(t("claim"), "claim")),
    verdicts,
    tieHint,
    claims && form(
      ({ numbers, to }) => live.move({ command: "claim", numbers: wordsOf(numbers)?.map(numberOf), to }),
      field(t("shopNumbers"), input("numbers", { required: true })),
      field(t("optionalName"), input("to")),
      submitButton(t("awardNumbers")),
    ),
  );
  return {
    node,
    update(game) {
      tieHint.hidden = !claims || game.wins.at(-1)?.call !== game.drawn.length;
      // A verdict is about one moment of the game.
      if (game.move !== checkedAt) fill(verdicts);
    },
  };
}

/** @param {LiveGame} live */
export function seating(live) {
  const lateBox = () => shownIf(field(t("late"), input("late", { type: "checkbox" })), (game) => game.fairness.salt !== null);
  const sale = form(
    ({ cards, to, late }, command) => live.move({ command, cards: wordsOf(cards), ...(command === "sell" && { to, late: Boolean(late) }) }, { about: cards }),
    field(t("soldCards"), input("cards", { required: true })),
    field(t("optionalName"), input("to")),
  );
  const joining = form(
    ({ name, cards, late }) => live.move({ command: "join", name, cards: numberOf(cards), late: Boolean(late) }),
    field(t("name"), input("name", { required: true })),
    field(t("cards"), input("cards", { inputmode: "numeric", placeholder: live.game.stock > 0 ? 0 : 1 })),
  );
  const forms = el("div", { class: "stack" });
  const whilePlaying = group(
    forms,
    live.game.stock > 0 && group(sale, lateBox(), submitButton(t("sell"), "sell"), el("button", { value: "unsell", class: "plain" }, t("unsell"))),
    group(joining, lateBox(), submitButton(t("addPlayer"))),
  );
  return [
    redrawn(el("p"), (game) => [t("inPlay", game.cards.length), game.stock > 0 && ` · ${t("inStock", game.stock)}`]),
    shownIf(el("p", { class: "hint" }, t("printHint")), (game) => game.stock > 0 && game.cards.length === 0),
    whilePlaying,
    shownIf(forms, isPlaying),
  ];
}

/** @param {LiveGame} live */
export function prizeEditor(live) {
  const editor = form(({ pot, prize }) => live.move({ command: "prizes", pot, prize: linesOf(prize) }), prizeFields(), submitButton(t("save")));
  return shownIf(el("details", {}, el("summary", {}, t("changePrizes")), editor), (game) => isPlaying(game) && game.wins.length === 0);
}
