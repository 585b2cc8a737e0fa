// The host's console: the list of games with a form for a new one, or one game's controls.
import { call, Refusal } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { showLive } from "../lib/live.js";
import { languageLinks, runPage } from "../lib/page.js";
import { statusBadge, titleOf } from "../lib/parts.js";
import { fragment, linkWith } from "../lib/settings.js";
import { language, t } from "../lib/language.js";
import { gameConsole } from "./game.js";
import { newGameForm } from "./new_game.js";

/** @import { Summary } from "../lib/types.js" */

/** @param {(Summary & {played_at: string})[]} games */
function gameList(games) {
  /** @param {(typeof games)[number]} game */
  const entry = (game) =>
    el(
      "li",
      {},
      el("a", { href: linkWith({ game: game.id }) }, game.kind ? titleOf(game) : t("Game {}", game.id)),
      el(
        "span",
        { class: "hint" },
        `${game.rules} · ${new Date(game.played_at).toLocaleDateString(language(), { dateStyle: "medium" })}`,
      ),
      statusBadge(game),
    );
  const list = games.length
    ? el("ul", { class: "games" }, games.reverse().map(entry))
    : el("p", {}, t("No games yet. Start the first one here."));
  return el("section", { class: "panel" }, el("h2", {}, t("All games")), list);
}

runPage(async (main, context) => {
  if (context.session.role !== "host")
    throw new Refusal({ code: "forbidden", message: t("This link does not allow that.") });
  const id = fragment().get("game");
  if (id)
    return showLive(main, `games/${encodeURIComponent(id)}`, context.signal, (live, signal) =>
      gameConsole(live, { ...context, signal }),
    );

  const games = await call("games", { signal: context.signal });
  document.title = "gamelog";
  fill(
    main,
    el(
      "div",
      { class: "wide stack" },
      el("header", { class: "top" }, el("h1", {}, "gamelog"), languageLinks()),
      el(
        "div",
        { class: "columns" },
        el("section", { class: "panel" }, el("h2", {}, t("New game")), newGameForm(context)),
        gameList(games),
      ),
    ),
  );
  scrollTo(0, 0);
});
