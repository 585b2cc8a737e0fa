import { call } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { languageChoice } from "../lib/page.js";
import { consoleLink } from "../lib/settings.js";
import { plural, t } from "../lib/language.js";
import { gameList } from "./game_list.js";
import { columns, page, panel } from "./layout.js";
import { matchesOf, seasonsOf } from "./minigolf/seasons.js";
import { newGameForm } from "./new_game.js";

/** @import { Listed, PageContext } from "../lib/types.js" */

/** @param {Listed[]} games */
function seasonList(games) {
  /** @param {string} season */
  const entry = (season) =>
    el(
      "li",
      {},
      el("a", { href: consoleLink({ season }) }, t("Season {}", season)),
      el(
        "span",
        { class: "hint" },
        plural("{} match", "{} matches", matchesOf(season, games).filter(({ voided }) => !voided).length),
      ),
    );
  return panel(
    t("Minigolf club"),
    el(
      "ul",
      { class: "games" },
      seasonsOf(games).map(entry),
      el("li", {}, el("a", { href: consoleLink({ view: "import" }) }, t("Import matches from files"))),
    ),
  );
}

/** @param {PageContext} context */
export async function homePage(context) {
  /** @type {Listed[]} */
  const games = await call("games", { signal: context.signal });
  document.title = "gamelog";
  const list = games.length > 0 ? gameList(games) : el("p", {}, t("No games yet. Start the first one here."));
  return page(
    el("header", { class: "top" }, el("h1", {}, "gamelog"), languageChoice()),
    columns(
      [panel(t("New game"), newGameForm(context, seasonsOf(games))), seasonList(games)],
      [panel(t("All games"), list)],
    ),
  ).node;
}
