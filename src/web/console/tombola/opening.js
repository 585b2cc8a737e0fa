// The first number closes the sales of printed cards for good, so the host is asked before it. The browser's own
// dialog will not do, since a space or an Enter agrees to that.
import { useGame } from "../../lib/hooks.js";
import { html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { joined } from "../../lib/lists.js";
import { isRunning } from "../../lib/parts.js";
import { actions, button } from "../../lib/widgets.js";
import { plural, t } from "../../lib/language.js";

/** @param {() => void} onAnswer */
export function useOpening(onAnswer) {
  const { game, live } = useGame();
  /** What waits for the answer: each ball by its number, and under "" the latest other way to draw. */
  const [held, setHeld] = useState(/** @type {Map<string, () => void>} */ (new Map()));
  const hasAgreed = useRef(false);
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const isOnSale = isRunning(game) && game.stock > 0 && game.fairness.salt === null;
  useLayoutEffect(() => setHeld(new Map()), [isOnSale]);
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [held]);

  /** @param {boolean} agrees */
  function answer(agrees) {
    hasAgreed.current = agrees;
    setHeld(new Map());
    onAnswer();
    if (agrees) held.forEach((act) => act());
  }

  /** @param {() => void} act is done at once, or when the host has agreed */
  function before(act, ball = "") {
    if (!isOnSale || (hasAgreed.current && live.isSending)) return act();
    hasAgreed.current = false;
    setHeld((old) => new Map(old).set(ball, act));
  }

  const words = plural(
    "{} of {} cards is sold. Close the sales, and open the draw?",
    "{} of {} cards are sold. Close the sales, and open the draw?",
    game.printed_cards_sold,
    game.stock,
  );
  const balls = joined([...held.keys()], ", ");
  const question = html`<div ref=${box} class="question opening" role="alert">
    <strong>${joined([words, balls && t("Not stored yet: {}.", balls)], " ")}</strong>
    ${actions(
      button(t("Open the draw"), () => answer(true)),
      button(t("Not yet"), () => answer(false), "plain"),
    )}
  </div>`;
  return { before, question: held.size > 0 && question };
}
