// The first number closes the sales of printed cards for good, so the host is asked before it. The browser's own
// dialog will not do, since a space or an Enter agrees to that.
import { button, el, fill } from "../../lib/dom.js";
import { isRunning } from "../../lib/parts.js";
import { plural, t } from "../../lib/language.js";
import { actions } from "../layout.js";

/** @import { LiveGame } from "../../lib/live.js" */
/** @import { Game } from "../../lib/types.js" */

/** @param {Game} game */
const isOnSale = (game) => isRunning(game) && game.stock > 0 && game.fairness.salt === null;

/**
 * @param {LiveGame} live
 * @param {() => void} onAnswer
 */
export function openingQuestion(live, onAnswer) {
  /** What waits for the answer: each ball by its number, and under "" the latest other way to draw. @type {Map<string, () => void>} */
  const held = new Map();
  let hasAgreed = false;

  /** @param {boolean} agrees */
  function answer(agrees) {
    const acts = agrees ? [...held.values()] : [];
    hasAgreed = agrees;
    held.clear();
    update();
    onAnswer();
    for (const act of acts) act();
  }

  const words = el("strong");
  const node = el(
    "div",
    { class: "question opening", role: "alert", hidden: true },
    words,
    actions(
      button(t("Open the draw"), () => answer(true)),
      button(t("Not yet"), () => answer(false), "plain"),
    ),
  );

  function update() {
    const { printed_cards_sold: sold, stock } = live.game;
    if (!isOnSale(live.game)) held.clear();
    node.hidden = held.size === 0;
    const balls = [...held.keys()].filter(Boolean).join(", ");
    fill(
      words,
      plural(
        "{} of {} cards is sold. Close the sales, and open the draw?",
        "{} of {} cards are sold. Close the sales, and open the draw?",
        sold,
        stock,
      ),
      balls && ` ${t("Not stored yet: {}.", balls)}`,
    );
  }

  return {
    node,
    update,
    /**
     * Acts at once, or when the host has agreed.
     * @param {() => void} act
     * @param {string} [ball]
     */
    before(act, ball = "") {
      if (!isOnSale(live.game) || (hasAgreed && live.isSending)) return act();
      hasAgreed = false;
      held.set(ball, act);
      update();
      node.scrollIntoView({ block: "nearest" });
    },
  };
}
