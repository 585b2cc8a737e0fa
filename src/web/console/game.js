// One game's console.
import { call } from "../lib/api.js";
import { useGame } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { detailsOf } from "../lib/minigolf_parts.js";
import { noticing } from "../lib/notice.js";
import { isRunning, statusBadge, titleOf } from "../lib/parts.js";
import { consoleLink } from "../lib/settings.js";
import { button, hint, link } from "../lib/widgets.js";
import { t } from "../lib/language.js";
import { FileNotes } from "./files.js";
import { subpage, widePage } from "./layout.js";
import { useLinks } from "./links.js";
import { minigolfSteps } from "./minigolf/steps.js";
import { Steps } from "./steps.js";
import { tombolaSteps } from "./tombola/steps.js";

/**
 * Where the game stands in its evening or season.
 * @param {Game} game
 */
function neighbours(game) {
  const { previous_game: before, next_game: next, season } = game;
  return html`<p class="side-by-side">
    ${game.rules === "club" && html`<span class="hint">${detailsOf(game)}</span>`}
    ${season && link(t("Season {}", season), consoleLink({ season }))}
    ${before && link(t("Back to “{}”", titleOf(before)), consoleLink({ game: before.id }))}
    ${next && link(t("Go on to “{}”", titleOf(next)), consoleLink({ game: next.id }))}
  </p>`;
}

/** The board and the phones turn to another game only when the host starts it. */
function Starting() {
  const { game, live, signal } = useGame();
  const other = game.room_shows;
  if (!isRunning(game) || !(game.waits || other)) return null;
  const mayStart = () =>
    !other?.is_running ||
    confirm(t("“{}” is still being played. Turn the board and the phones to this game?", titleOf(other)));
  const start = () => mayStart() && noticing(() => call(`${live.path}/resume`, { body: {}, signal }));
  const words = other
    ? t("The board and the phones stay on “{}” until you start this game.", titleOf(other))
    : t("This game waits until you start it.");
  return html`<section class="panel starting side-by-side">
    ${hint(words)}${button(t("Start this game"), start)}
  </section>`;
}

export function GameConsole() {
  const { game } = useGame();
  const links = useLinks();
  const plan = (game.kind === "minigolf" ? minigolfSteps : tombolaSteps)(game, links.panel);
  const waiting = game.waits && isRunning(game) && html`<span class="status">${t("waiting")}</span>`;
  return widePage(
    subpage(titleOf(game), neighbours(game), waiting || statusBadge(game)),
    html`<${FileNotes} /><${Starting} /><${Steps} ...${plan} beside=${links.board} />`,
  );
}
