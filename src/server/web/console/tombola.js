import { call } from "../lib/api.js";
import { el, field, fill, form, input, lastOf, submitButton, table } from "../lib/dom.js";
import { noticing } from "../lib/notice.js";
import { group, isRunning, redrawn, shownIf } from "../lib/parts.js";
import { cardFigure, labelsIn } from "../lib/tombola_parts.js";
import { t } from "../lib/language.js";
import { prizeForm, prizesOf } from "./prize_form.js";
import { numberOf, wordsOf } from "./typed.js";

/** @import { LiveGame } from "../lib/live.js" */
/** @import { Game, Session, View } from "../lib/types.js" */

/** A slip such as 1-450 must not ask for hundreds of cards. */
const mostVerdicts = 100;

/**
 * @param {LiveGame} live
 * @param {{pauseTimer: () => void, takeFocus: () => void}} caller
 * @returns {View}
 */
export function checking(live, caller) {
  const verdicts = el("div", { class: "stack", "aria-live": "polite" });
  let checkedAt = 0;

  /** @param {string} label */
  async function verdictOn(label) {
    const card = await call(`${live.path}/check?${new URLSearchParams({ card: label })}`, {
      signal: live.signal,
    });
    return el(
      "div",
      {},
      el(
        "p",
        { class: `verdict ${card.can_claim ? "good" : ""}` },
        card.can_claim ? "✓ " : "✗ ",
        card.verdict,
      ),
      cardFigure(card, live.game),
    );
  }

  /** @param {object} claim */
  async function award(claim) {
    const reply = await live.move({ command: "claim", ...claim });
    if (reply) caller.takeFocus();
    return reply;
  }

  /**
   * @param {Record<string, string>} values
   * @param {string} pressed
   */
  async function check(values, pressed) {
    const cards = await noticing(() => labelsIn(values.cards ?? "", live.signal));
    if (!cards) return false;
    const shown = cards.slice(0, mostVerdicts);
    fill(verdicts, await Promise.all(shown.map((label) => noticing(() => verdictOn(label)))));
    checkedAt = live.game.move;
    return pressed === "claim" && award({ cards });
  }

  const claims = live.game.claims !== null;
  const tieHint = el("p", { class: "hint" }, t("Did another card call too? Undo, then award both together."));
  const node = el(
    "section",
    { class: "panel stack", onfocusin: caller.pauseTimer },
    el("h2", {}, t("Check a card")),
    form(
      check,
      field(t("Every card that called, like 17 230"), input("cards", { required: true })),
      submitButton(t("Check")),
      claims && submitButton(t("Award the prize"), "claim"),
    ),
    verdicts,
    tieHint,
    claims &&
      form(
        ({ numbers, to }) => award({ numbers: wordsOf(numbers)?.map(numberOf), to }),
        field(t("Numbers of a shop-bought card"), input("numbers", { required: true })),
        field(t("Name (optional)"), input("to")),
        submitButton(t("Check and award")),
      ),
  );
  return {
    node,
    update(game) {
      tieHint.hidden = !claims || lastOf(game.wins)?.call !== game.drawn.length;
      // A verdict is about one moment of the game.
      if (game.move !== checkedAt) fill(verdicts);
    },
  };
}

export const boardHint = () =>
  t("The cartellone plays too, with six cards. What it wins is owed to nobody, unless a person holds it.");

/** @param {LiveGame} live */
export function cardsAndPlayers(live) {
  const lateBox = () =>
    shownIf(
      field(t("Admit late"), input("late", { type: "checkbox" })),
      (game) => game.fairness.salt !== null,
    );
  /**
   * @param {Record<string, string>} values
   * @param {string} command
   */
  async function sellOrUnsell({ cards: typed = "", to, late }, command) {
    const cards = await noticing(() => labelsIn(typed, live.signal));
    return cards && live.move({ command, cards, ...(command === "sell" && { to, late: Boolean(late) }) });
  }
  const sale = form(
    sellOrUnsell,
    field(t("Cards, like 17 or 1-450"), input("cards", { required: true })),
    field(t("Name (optional)"), input("to")),
  );
  const joining = form(
    ({ name, cards, late }) =>
      live.move({ command: "join", name, cards: numberOf(cards), late: Boolean(late) }),
    field(t("Name"), input("name", { required: true })),
    field(t("Cards"), input("cards", { inputmode: "numeric", placeholder: live.game.stock > 0 ? 0 : 1 })),
  );
  const forms = el("div", { class: "stack" });
  const whilePlaying = group(
    forms,
    live.game.stock > 0 &&
      group(
        sale,
        lateBox(),
        submitButton(t("Sell"), "sell"),
        el("button", { value: "unsell", class: "plain" }, t("Cancel sale")),
      ),
    group(joining, lateBox(), submitButton(t("Add player"))),
  );
  return [
    redrawn(el("p"), (game) => [
      t("Cards in play: {}", game.cards_in_play),
      game.stock > 0 && ` · ${t("Printed cards: {}", game.stock)}`,
    ]),
    shownIf(el("p", { class: "hint" }, boardHint()), (game) => game.board_plays_alone),
    whilePlaying,
    shownIf(forms, isRunning),
    group(
      el("details"),
      el("summary", {}, t("Who has which cards")),
      redrawn(el("div", { class: "long-list" }), (game) => [
        table(
          [t("Player"), t("Cards")],
          game.holders.map(({ player, cards }) => [player ?? t("(no name)"), cards]),
          [0, 1],
        ),
      ]),
    ),
  ];
}

/**
 * @param {LiveGame} live
 * @param {Session} session
 * @returns {View}
 */
export function prizeEditor(live, session) {
  const prizes = prizeForm(session);
  async function save() {
    if (prizes.isChanged() && (await live.move({ command: "prizes", ...prizes.changes() })))
      prizes.startFrom(prizesOf(live.game));
  }
  const node = el(
    "details",
    {},
    el("summary", {}, t("Change the pot or the prizes")),
    form(save, prizes.potField, prizes.list, submitButton(t("Save"))),
  );
  return {
    node,
    update(game) {
      node.hidden = !isRunning(game) || game.wins.length > 0;
      prizes.follow(game);
    },
  };
}
