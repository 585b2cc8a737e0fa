import { isOffline } from "../lib/api.js";
import { useGame, useOneAtATime } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { notify } from "../lib/notice.js";
import { button } from "../lib/widgets.js";
import { language, t } from "../lib/language.js";

/**
 * Says what it will take back, and takes back only that.
 * @param {object} props
 * @param {boolean} [props.isShared] others are expected to move too, even if this device has not yet
 * @param {ReturnType<typeof useOneAtATime>} [props.turns] for an Undo that takes turns with other controls
 * @param {() => void} [props.onPress]
 */
export function Undo({ isShared = false, turns, onPress }) {
  const { game, live } = useGame();
  const ownTurns = useOneAtATime();
  const { run, attributes } = turns ?? ownTurns;
  const words = game.undo?.words[language()] ?? "";

  async function undo() {
    if (live.isSending && isOffline())
      return notify(t("Your last move is not stored yet. Undo it once it is."));
    // Somebody else's move may have come in just as the host reached for the button.
    const isOthers = game.undo && live.isOthers(game.undo.move, isShared);
    if (!isOthers || confirm(t("The last move was not made on this page: {} Take it back?", words)))
      await live.move({ command: "undo", if_move: game.move });
  }
  function press() {
    onPress?.();
    run(undo);
  }
  return html`<div class="undo">
    ${button(t("Undo"), press, "plain", { ...attributes, "aria-describedby": "undo-takes-back" })}
    <p class="hint" id="undo-takes-back">${game.undo && t("Takes back: {}", words)}</p>
  </div>`;
}
