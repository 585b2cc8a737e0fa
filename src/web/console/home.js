import { html } from "../lib/html.js";
import { consoleLink } from "../lib/settings.js";
import { link, list, panel } from "../lib/widgets.js";
import { plural, t } from "../lib/language.js";
import { GameList } from "./game_list.js";
import { columns, widePage } from "./layout.js";
import { coursesOf, matchesOf, seasonsOf } from "./minigolf/seasons.js";
import { NewGame } from "./new_game.js";
import { Books } from "./tombola/books.js";

/** @param {Listed[]} games */
export function homePage(games) {
  const seasons = seasonsOf(games).map((season) => {
    const counted = matchesOf(season, games).filter(({ voided }) => !voided);
    const count = html`<span class="hint">${plural("{} match", "{} matches", counted.length)}</span>`;
    return [link(t("Season {}", season), consoleLink({ season })), count];
  });
  const importing = link(t("Import matches from files"), consoleLink({ view: "import" }));
  const none = html`<p>${t("No games yet. Start the first one here.")}</p>`;
  return widePage(
    [html`<h1>gamelog</h1>`],
    columns(
      [
        panel(t("New game"), html`<${NewGame} seasons=${seasonsOf(games)} courses=${coursesOf(games)} />`),
        html`<${Books} />`,
        panel(t("Minigolf club"), list([...seasons, importing], "games")),
      ],
      [panel(t("All games"), games.length > 0 ? html`<${GameList} games=${games} />` : none)],
    ),
  );
}
