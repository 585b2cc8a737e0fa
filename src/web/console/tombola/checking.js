// Checking the cards that have called, known or shop-bought, and awarding the prize.
import { withdrawTie } from "../../lib/announced_tie.js";
import { call } from "../../lib/api.js";
import { button, el, field, fill, form, hint, input, lastOf, submitButton } from "../../lib/dom.js";
import { noticing } from "../../lib/notice.js";
import { cardFigure, cell, labelsIn } from "../../lib/tombola_parts.js";
import { t } from "../../lib/language.js";
import { actions } from "../layout.js";
import { numbersOf } from "../typed.js";
import { tieQuestion } from "./tie.js";

/** @import { LiveGame } from "../../lib/live.js" */
/** @import { Game, View } from "../../lib/types.js" */

/** @typedef {{player: string, numbers: (string | number | undefined)[]}} ShopCard */

/** A slip such as 1-450 must not ask for hundreds of cards. */
const mostVerdicts = 100;

/**
 * @param {boolean} isGood
 * @param {string} words
 * @param {Node} figure
 */
const verdict = (isGood, words, figure) =>
  el("div", {}, el("p", { class: `verdict ${isGood ? "good" : ""}` }, isGood ? "✓ " : "✗ ", words), figure);

/**
 * @param {ShopCard} card
 * @param {Game} game
 */
function shopVerdict({ player, numbers }, { drawn }) {
  const isGood = numbers.every((number) => drawn.includes(Number(number)));
  const words = isGood
    ? t("These numbers are out. See for yourself that they make the prize on the card.")
    : t("Not all these numbers are out.");
  const cells = el(
    "div",
    { class: "numbers" },
    numbers.filter((number) => typeof number === "number").map((number) => cell(number, drawn)),
  );
  return {
    isGood,
    holder: { card: null, player },
    node: verdict(isGood, player ? `${player}: ${words}` : words, cells),
  };
}

/**
 * @param {string} label
 * @param {LiveGame} live
 */
async function cardVerdict(label, live) {
  const card = await call(`${live.path}/check?${new URLSearchParams({ card: label })}`, {
    signal: live.signal,
  });
  return {
    isGood: card.can_claim,
    holder: { card: card.card, player: card.player },
    node: verdict(card.can_claim, card.verdict, cardFigure(card, live.game)),
  };
}

/**
 * A shop-bought card needs a name only in a tie.
 * @param {string[]} cards
 * @param {ShopCard[]} shop
 */
const claimOf = (cards, shop) =>
  cards.length === 0 && shop.length === 1
    ? { numbers: shop[0].numbers, to: shop[0].player || undefined }
    : { cards, shop: shop.map(({ player, numbers }) => `${player}=${numbers.join(",")}`) };

function shopRows() {
  const node = el("div", { class: "stack whole" });
  function add() {
    const name = input("holder");
    node.append(
      actions(
        field(t("Whose shop-bought card?"), name),
        field(t("Its numbers, as they are read out"), input("numbers")),
      ),
    );
    name.focus();
  }
  /** @returns {ShopCard[]} */
  const read = () =>
    [...node.children]
      .map((row) => [...row.querySelectorAll("input")].map(({ value }) => value.trim()))
      .filter(([player, numbers]) => player || numbers)
      .map(([player, numbers]) => ({ player, numbers: numbersOf(numbers) ?? [] }));
  return { node, add, read };
}

/**
 * @param {LiveGame} live
 * @param {{pauseTimer: () => void, takeFocus: () => void}} caller
 * @returns {View}
 */
export function checking(live, caller) {
  const [question, verdicts] = [
    el("div", { class: "stack", role: "alert" }),
    el("div", { class: "stack", "aria-live": "polite" }),
  ];
  const shop = shopRows();
  let checkedAt = 0;

  function dropQuestion() {
    if (question.firstChild) withdrawTie();
    fill(question);
  }

  /** @param {object} claim */
  async function award(claim) {
    if (!(await live.move({ command: "claim", ...claim }))) return;
    callers.reset();
    fill(shop.node);
    caller.takeFocus();
  }

  /**
   * @param {Record<string, string>} values
   * @param {string} pressed
   */
  async function check(values, pressed) {
    const cards = await noticing(() => labelsIn(values.cards ?? "", live.signal));
    if (!cards) return;
    const found = [
      ...(await Promise.all(
        cards.slice(0, mostVerdicts).map((label) => noticing(() => cardVerdict(label, live))),
      )),
      ...shop.read().map((card) => shopVerdict(card, live.game)),
    ];
    dropQuestion();
    fill(
      verdicts,
      found.map((each) => each?.node),
    );
    checkedAt = live.game.move;
    if (pressed !== "claim") return;
    const claim = claimOf(cards, shop.read());
    const tied = found.flatMap((each) =>
      each?.isGood && (each.holder.card || each.holder.player) ? [each.holder] : [],
    );
    // Any other claim is for the server to award or refuse.
    if (tied.length < 2 || tied.length < cards.length + shop.read().length) return award(claim);
    fill(
      question,
      tieQuestion(live.game, tied, (winner) => award({ ...claim, winner })),
    );
  }

  const claims = live.game.claims !== null;
  const callers = form(
    check,
    field(t("Every card that called, like 17 230"), input("cards", { required: !claims })),
    shop.node,
    submitButton(t("Check")),
    claims && [
      submitButton(t("Award the prize"), "claim"),
      button(t("Add a shop-bought card"), shop.add, "quiet"),
    ],
  );
  callers.oninput = dropQuestion;
  const tieHint = hint(t("Did another card call too? Undo, then award both together."));
  return {
    node: el(
      "section",
      { class: "panel stack", onfocusin: caller.pauseTimer },
      el("h2", {}, t("Check a card")),
      callers,
      question,
      verdicts,
      tieHint,
    ),
    update(game) {
      tieHint.hidden = !claims || lastOf(game.wins)?.call !== game.drawn.length;
      // A verdict is about one moment of the game.
      if (game.move === checkedAt) return;
      fill(verdicts);
      fill(question);
    },
  };
}
