import { call } from "../lib/api.js";
import { arrow, el, fill, input, refill } from "../lib/dom.js";
import { noticing } from "../lib/notice.js";
import { isRunning } from "../lib/parts.js";
import { t } from "../lib/language.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { LiveGame } from "../lib/live.js" */
/** @import { Game, View } from "../lib/types.js" */

/**
 * The game as it stands; or once it is over, as it stood at any move.
 * @param {LiveGame} live
 * @param {(game: Game, isPast: boolean) => Child[]} render
 * @returns {View}
 */
export function steppable(live, render) {
  const shown = el("div", { class: "stack" });
  const slider = input("move", { type: "range", min: 1, "aria-label": t("Step through the game") });
  const position = el("output");
  /** @param {Game} game */
  function show(game) {
    fill(position, t("Move {} of {}", game.move, live.game.move));
    refill(shown, render(game, game.move < live.game.move));
  }
  /** @param {number} by */
  async function step(by) {
    slider.valueAsNumber += by;
    const past = await noticing(() =>
      call(`${live.path}?at=${slider.value}&without=cards`, { signal: live.signal }),
    );
    if (past?.move === slider.valueAsNumber) show({ ...past, results: past.leaderboard ?? past.results });
  }
  slider.oninput = () => step(0);
  const stepper = el(
    "div",
    { class: "stepper" },
    arrow("←", t("Previous move"), () => step(-1)),
    el("div", {}, position, slider),
    arrow("→", t("Next move"), () => step(1)),
  );
  return {
    node: el("section", { class: "panel stack overview" }, stepper, shown),
    update(game) {
      stepper.hidden = isRunning(game);
      slider.max = `${game.move}`;
      slider.value = slider.max;
      show(game);
    },
  };
}
