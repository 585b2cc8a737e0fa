import { el } from "../lib/dom.js";
import { detailsOf } from "../lib/minigolf_parts.js";
import { isRunning, redrawn, statusBadge, titleOf } from "../lib/parts.js";
import { consoleLink } from "../lib/settings.js";
import { t } from "../lib/language.js";
import { fileNotes } from "./file_notes.js";
import { page, pageHeader } from "./layout.js";
import { gameLinks } from "./links.js";
import { minigolfSteps } from "./minigolf/steps.js";
import { startControl } from "./starting.js";
import { stepsView } from "./steps.js";
import { tombolaSteps } from "./tombola/steps.js";

/** @import { LiveGame } from "../lib/live.js" */
/** @import { Game, PageContext } from "../lib/types.js" */

/**
 * Where the game stands in its evening or season.
 * @param {Game} game
 */
function neighbours(game) {
  const { previous_game: before, next_game: next, season } = game;
  return [
    game.rules === "club" && el("span", { class: "hint" }, detailsOf(game)),
    season && el("a", { href: consoleLink({ season }) }, t("Season {}", season)),
    before && el("a", { href: consoleLink({ game: before.id }) }, t("Back to “{}”", titleOf(before))),
    next && el("a", { href: consoleLink({ game: next.id }) }, t("Go on to “{}”", titleOf(next))),
  ];
}

/** @param {Game} game */
const status = (game) =>
  game.waits && isRunning(game) ? el("span", { class: "status" }, t("waiting")) : statusBadge(game);

/**
 * @param {LiveGame} live
 * @param {PageContext} context
 */
export function gameConsole(live, context) {
  const links = gameLinks(live, context);
  const plan = (live.game.kind === "minigolf" ? minigolfSteps : tombolaSteps)(live, context, links);
  return page(
    pageHeader(
      titleOf(live.game),
      redrawn(el("p", { class: "neighbours" }), neighbours),
      redrawn(el("span"), (game) => [status(game)]),
    ),
    ...fileNotes(live.game.id),
    startControl(live),
    stepsView(plan, live.game.uuid, links.board),
  );
}
