import { isOffline } from "../lib/api.js";
import { notify } from "../lib/notice.js";
import { button, el, refill } from "../lib/dom.js";
import { oneAtATime } from "../lib/page.js";
import { language, t } from "../lib/language.js";

/** @import { LiveGame } from "../lib/live.js" */
/** @import { View } from "../lib/types.js" */

/**
 * Says what it will take back, and takes back only that.
 * @param {LiveGame} live
 * @param {object} [how]
 * @param {(undo: () => Promise<unknown>) => unknown} [how.run] for an Undo that takes turns with other controls
 * @param {boolean} [how.isShared] others are expected to move too, even if this device has not yet
 * @returns {View & {button: HTMLElement}}
 */
export function undoControl(live, { run, isShared = false } = {}) {
  const what = el("p", { class: "hint", id: "undo-takes-back" });
  const words = () => live.game.undo?.words[language()] ?? "";

  async function undo() {
    if (live.isSending && isOffline())
      return notify(t("Your last move is not stored yet. Undo it once it is."));
    const { undo: last, move } = live.game;
    // Somebody else's move may have come in just as the host reached for the button.
    if (
      last &&
      live.isOthers(last.move, isShared) &&
      !confirm(t("The last move was not made on this page: {} Take it back?", words()))
    )
      return;
    await live.move({ command: "undo", if_move: move });
  }

  const control = button(t("Undo"), () => (run ?? guarded)(undo), "plain");
  const guarded = oneAtATime([control]);
  control.setAttribute("aria-describedby", what.id);
  return {
    button: control,
    node: el("div", { class: "undo" }, control, what),
    update: (game) => refill(what, game.undo && t("Takes back: {}", words())),
  };
}
