// The board and the phones turn to another game only when the host starts it.
import { call } from "../lib/api.js";
import { button, el, hint } from "../lib/dom.js";
import { noticing } from "../lib/notice.js";
import { group, isRunning, redrawn, shownIf, titleOf } from "../lib/parts.js";
import { t } from "../lib/language.js";

/** @import { LiveGame } from "../lib/live.js" */
/** @import { Game } from "../lib/types.js" */

/** @param {Game} game */
const whereTheRoomIs = ({ room_shows: other }) =>
  other
    ? t("The board and the phones stay on “{}” until you start this game.", titleOf(other))
    : t("This game waits until you start it.");

/** @param {LiveGame} live */
export function startControl(live) {
  function start() {
    const other = live.game.room_shows;
    if (
      other?.is_running &&
      !confirm(t("“{}” is still being played. Turn the board and the phones to this game?", titleOf(other)))
    )
      return;
    noticing(() => call(`${live.path}/resume`, { body: {}, signal: live.signal }));
  }
  return shownIf(
    group(
      el("section", { class: "panel starting" }),
      redrawn(hint(), (game) => [whereTheRoomIs(game)]),
      button(t("Start this game"), start),
    ),
    (game) => isRunning(game) && (game.waits || game.room_shows !== null),
  );
}
