import { call } from "../lib/api.js";
import { usePage } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";
import { consoleLink } from "../lib/settings.js";
import { link, list, panel } from "../lib/widgets.js";
import { plural, t } from "../lib/language.js";
import { Backups } from "./backups.js";
import { GameList } from "./game_list.js";
import { ServerPanel } from "./hosting.js";
import { columns, widePage } from "./layout.js";
import { coursesOf, matchesOf, seasonsOf } from "./minigolf/seasons.js";
import { NewGame } from "./new_game.js";
import { Books } from "./tombola/books.js";

/**
 * What is left when the games cannot be listed.
 * @param {string} refusal
 */
export const damagedHome = (refusal) =>
  widePage(
    [html`<h1>gamelog</h1>`],
    columns(
      [html`<p class="panel verdict" role="alert">${refusal}</p>`, html`<${ServerPanel} />`],
      [html`<${Backups} onRestored=${() => location.reload()} />`],
    ),
  );

/** @param {{atFirst: Listed[]}} props */
export function Home({ atFirst }) {
  const [games, setGames] = useState(atFirst);
  const { signal } = usePage();
  const lookAgain = async () => setGames(await call("games", { signal }));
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
        panel(
          t("New game"),
          html`<${NewGame}
            seasons=${seasonsOf(games)}
            courses=${coursesOf(games)}
            isFirst=${games.length === 0}
          />`,
        ),
        html`<${Books} />`,
        panel(t("Minigolf club"), list([...seasons, importing], "games")),
      ],
      [
        panel(t("All games"), games.length > 0 ? html`<${GameList} games=${games} />` : none),
        html`<${ServerPanel} /><${Backups} onRestored=${lookAgain} />`,
      ],
    ),
  );
}
