// A match's tables: overall, of each class, with handicaps, and of the teams. The server has given every place.
import { el, oneTo, table } from "./dom.js";
import { scoresOf, withStatus } from "./minigolf_parts.js";
import { t } from "./language.js";

/** @import { Child } from "./dom.js" */
/** @import { Game, Tally } from "./types.js" */

/** @typedef {{title: string, header: string[], rows: Child[][]}} Ranking */

/** @param {number} strokes */
const againstPar = (strokes) =>
  el(
    "span",
    { class: strokes < 0 ? "to-par under" : "to-par" },
    strokes < 0 ? `−${-strokes}` : strokes > 0 ? `+${strokes}` : "0",
  );

/**
 * @param {Game} game
 * @param {string} title
 * @param {(Partial<Tally> & Game["results"][number])[]} entries
 * @returns {Ranking}
 */
function ofPlayers(game, title, entries) {
  const rounds = (game.rounds ?? 1) > 1 ? oneTo(game.rounds ?? 1).slice(-4) : [];
  const rows = entries.map(({ player, place, total, round_totals, holes_in_one, to_par, ...status }) => {
    const played = scoresOf(game, player).filter((score) => score !== null).length;
    const name = `${game.next?.player === player ? "▸ " : ""}${withStatus(player, status)}`;
    const details = round_totals ? [...rounds.map((round) => round_totals[round - 1]), holes_in_one] : [];
    const toPar = game.par ? [played > 0 ? againstPar(to_par ?? 0) : null] : [];
    return [place, name, played, ...details, ...toPar, played > 0 ? total : null];
  });
  const details = game.leaderboard ? [...rounds.map((round) => t("R{}", round)), t("Aces")] : [];
  const header = [
    t("Place"),
    t("Player"),
    t("Holes"),
    ...details,
    ...(game.par ? [t("To par")] : []),
    t("Total"),
  ];
  return { title, header, rows };
}

/**
 * Those who have such a place, in its order.
 * @param {Tally[]} tallies
 * @param {"class_place" | "net_place"} which
 */
const placedBy = (tallies, which) =>
  tallies
    .map((tally) => ({ ...tally, place: tally[which] ?? 0 }))
    .filter(({ place }) => place > 0)
    .sort((first, second) => first.place - second.place);

/**
 * Each class, with its players by their places in it.
 * @param {Game} game
 */
export function classesOf({ leaderboard = [] }) {
  const names = [...new Set(leaderboard.flatMap((tally) => tally.class ?? []))].sort();
  return names.map((name) => ({
    name,
    tallies: placedBy(
      leaderboard.filter((tally) => tally.class === name),
      "class_place",
    ),
  }));
}

/**
 * The overall table, and whichever others have a row.
 * @param {Game} game
 * @returns {Ranking[]}
 */
export function rankings(game) {
  const { leaderboard = [], teams = [] } = game;
  const hasHandicaps = leaderboard.some(({ handicap }) => handicap !== null);
  const others = [
    ...classesOf(game).map(({ name, tallies }) => ofPlayers(game, t("Class {}", name), tallies)),
    {
      title: t("With handicaps"),
      header: [t("Place"), t("Player"), t("Total"), t("Handicap"), t("Net score")],
      rows: placedBy(hasHandicaps ? leaderboard : [], "net_place").map(
        ({ place, player, total, handicap, net, ...status }) => [
          place,
          withStatus(player, status),
          total,
          handicap,
          net,
        ],
      ),
    },
    {
      title: t("Teams"),
      header: [t("Place"), t("Team"), t("Total")],
      rows: (teams.some(({ total }) => total > 0) ? teams : []).map(({ place, team, total }) => [
        place,
        team,
        total || null,
      ]),
    },
  ];
  return [ofPlayers(game, t("Leaderboard"), game.results), ...others.filter(({ rows }) => rows.length > 0)];
}

/**
 * @param {string[]} header
 * @param {Child[][]} rows
 */
export const rankingTable = (header, rows) =>
  el(
    "div",
    { class: header.includes(t("To par")) ? "leaderboard with-par" : "leaderboard" },
    table(header, rows, [1]),
  );

/** @param {Ranking[]} some */
export const rankingTables = (some) =>
  some.flatMap(({ title, header, rows }) => [
    some.length > 1 && el("h2", {}, title),
    rankingTable(header, rows),
  ]);
