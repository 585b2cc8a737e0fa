// The tables on a season's page.
import { html } from "../../lib/html.js";
import { distinct } from "../../lib/lists.js";
import { pointsText } from "../../lib/minigolf_parts.js";
import { rankingTable } from "../../lib/rankings.js";
import { consoleLink } from "../../lib/settings.js";
import { hint, link, table } from "../../lib/widgets.js";
import { dayOf, language, t } from "../../lib/language.js";

/** @typedef {{game: number, date: string | null, points: number, counts: boolean}} Result */

/** @param {{player?: string, team?: string, place: number, points: number, wins: number, results: Result[]}[]} standings */
function pointsTable(standings) {
  const played = standings
    .flatMap(({ results }) => results)
    .sort((first, second) => (first.date ?? "").localeCompare(second.date ?? "") || first.game - second.game);
  const games = distinct(played.map(({ game }) => game));
  const rows = standings.map(({ player, team, place, points, wins, results }) => {
    const cells = new Map(
      results.map((own) => [
        own.game,
        own.counts ? pointsText(own.points) : html`<s>${pointsText(own.points)}</s>`,
      ]),
    );
    return [
      `${place}. ${player ?? team}`,
      html`<b>${pointsText(points)}</b>`,
      wins,
      ...games.map((game) => cells.get(game)),
    ];
  });
  const header = [
    standings[0].team ? t("Team") : t("Player"),
    t("Points"),
    t("Wins"),
    ...games.map((_, at) => `${at + 1}`),
  ];
  return html`<div class="scrolls" tabindex="0">${table(header, rows)}</div>`;
}

/** @param {number} average */
const averageText = (average) =>
  average.toLocaleString(language(), { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** @param {{player: string, rounds: number, best: number, average: number, to_par?: number, place: number}[]} standings */
function averagesTable(standings) {
  const isByPar = standings[0].to_par !== undefined;
  const header = [
    t("Place"),
    t("Player"),
    t("Rounds"),
    t("Best"),
    t("Average"),
    ...(isByPar ? [t("To par")] : []),
  ];
  const rows = standings.map(({ place, player, rounds, best, average, to_par = 0 }) => {
    const toPar = isByPar ? [`${to_par > 0 ? "+" : ""}${averageText(to_par)}`] : [];
    return [place, player, rounds, best, averageText(average), ...toPar];
  });
  return rankingTable({ header, rows });
}

/** @param {{course: string | null, hole: number, played: number, average: number, aces: number}[]} holes */
export function holeTables(holes) {
  const hardest = Math.max(...holes.map(({ average }) => average));
  return distinct(holes.map(({ course }) => course)).map((name) => {
    const own = holes.filter(({ course }) => course === name);
    const rows = own.map(({ hole, played, aces, average }) => {
      const bar = html`<span class="bar" style=${{ width: `${(100 * average) / hardest}%` }} />`;
      return [hole, played, aces, averageText(average), bar];
    });
    return html`
      <h3>${name ?? t("No course named")}</h3>
      <div class="with-bars">${table([t("Hole"), t("Played"), t("Aces"), t("Average"), ""], rows, [4])}</div>
    `;
  });
}

/** @param {any[]} standings */
export function standingsTable(standings) {
  if (standings.length === 0) return hint(t("No result counts yet."));
  return "points" in standings[0] ? pointsTable(standings) : averagesTable(standings);
}

/** @param {{game: number, date: string | null, course: string | null, total: number, place: number | null, points: number | null}[]} matches */
export function careerTable(matches) {
  const rows = matches.map(({ game, date, course, total, place, points }) => [
    link(date ? dayOf(date) : t("Game {}", game), consoleLink({ game })),
    course,
    total,
    place,
    points === null ? null : pointsText(points),
  ]);
  return table([t("Date"), t("Course"), t("Total"), t("Place"), t("Points")], rows, [0, 1]);
}

/** @param {{course: string, par: number | null, matches: number, record: number | null, holder: string | null}[]} courses */
export const coursesTable = (courses) =>
  table(
    [t("Course"), t("Par"), t("Matches"), t("Best round"), t("Player")],
    courses.map(({ course, par, matches, record, holder }) => [course, par, matches, record, holder]),
    [0, 4],
  );
