// Games by evening, the latest first.
import { html, useState } from "../lib/html.js";
import { joined } from "../lib/lists.js";
import { statusBadge, titleOf } from "../lib/parts.js";
import { consoleLink } from "../lib/settings.js";
import { button, link, list, stack } from "../lib/widgets.js";
import { dayOf, t } from "../lib/language.js";

const eveningsAtFirst = 8;

/**
 * A club match says when it was played. Any other game may have been set up days before.
 * @param {Listed} game
 */
const timeOf = (game) =>
  game.rules === "club" && game.date && !game.played_at.startsWith(game.date) ? game.date : game.played_at;

/** @param {Listed[]} games */
function eveningsOf(games) {
  /** @type {Map<number, Listed[]>} */
  const evenings = new Map();
  for (const game of games) evenings.set(game.evening, [...(evenings.get(game.evening) ?? []), game]);
  return [...evenings.values()]
    .reverse()
    .sort((first, second) => timeOf(second[0]).localeCompare(timeOf(first[0])));
}

/** @param {Listed} game */
const entry = (game) => [
  link(game.kind ? titleOf(game) : t("Game {}", game.id), consoleLink({ game: game.id })),
  html`<span class="hint"
    >${game.rules === "club" ? joined([game.course, game.winners.join(", ")]) : game.name && game.kind}</span
  >`,
  statusBadge(game),
];

/** @param {Listed[]} games */
const evening = (games) =>
  html`<section class="evening">
    <h3>${dayOf(timeOf(games[0]))}</h3>
    ${list(games.map(entry), "games")}
  </section>`;

/** @param {{games: Listed[]}} props */
export function GameList({ games }) {
  const [most, setMost] = useState(eveningsAtFirst);
  const evenings = eveningsOf(games);
  const older = button(t("Show the older ones"), () => setMost(Infinity), "plain");
  return stack(evenings.slice(0, most).map(evening), evenings.length > most && older);
}
