// Games by evening, the latest first.
import { button, el } from "../lib/dom.js";
import { statusBadge, titleOf } from "../lib/parts.js";
import { consoleLink } from "../lib/settings.js";
import { dayOf, t } from "../lib/language.js";

/** @import { Listed } from "../lib/types.js" */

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
const entry = (game) =>
  el(
    "li",
    {},
    el("a", { href: consoleLink({ game: game.id }) }, game.kind ? titleOf(game) : t("Game {}", game.id)),
    el("span", { class: "hint" }, game.rules === "club" ? game.course : game.name && game.kind),
    statusBadge(game),
  );

/** @param {Listed[]} games */
const eveningSection = (games) =>
  el(
    "section",
    { class: "evening" },
    el("h3", {}, dayOf(timeOf(games[0]))),
    el("ul", { class: "games" }, games.map(entry)),
  );

/** @param {Listed[]} games */
export function gameList(games) {
  const evenings = eveningsOf(games);
  const older = button(
    t("Show the older ones"),
    () => older.replaceWith(...evenings.slice(eveningsAtFirst).map(eveningSection)),
    "plain",
  );
  return el(
    "div",
    { class: "stack" },
    evenings.slice(0, eveningsAtFirst).map(eveningSection),
    evenings.length > eveningsAtFirst && older,
  );
}
