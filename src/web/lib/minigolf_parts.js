// What the board, the phones and the console all show of a minigolf match.
import { html } from "./html.js";
import { joined, oneTo, sum } from "./lists.js";
import { table } from "./widgets.js";
import { dayOf, language, t } from "./language.js";

/**
 * The scores of all rounds, one after the other.
 * @type {(game: Game, player: string) => (number | null)[]}
 */
function scoresOf(game, player) {
  const column = game.players.indexOf(player);
  return game.table.slice(1).map((row) => /** @type {number | null} */ (row[column]));
}

/** @type {(game: Game, name: string) => Tally | undefined} */
export const tallyOf = (game, name) => game.leaderboard?.find(({ player }) => player === name);

/**
 * What the course calls the holes of a round.
 * @param {Game} game
 */
export const holeNumbers = (game) => game.hole_numbers ?? oneTo(game.holes);

/** @type {(game: Game, player: string, round: number) => number | undefined} */
export const totalOf = ({ totals = [] }, player, round) =>
  totals.find((entry) => entry.player === player && entry.round === round)?.total;

/**
 * For each hole of each round, whether the player has a score there, or a total for the round.
 * @type {(game: Game, player: string) => boolean[]}
 */
export function holesPlayed(game, player) {
  const totals = oneTo(game.rounds ?? 1).map((round) => totalOf(game, player, round));
  return scoresOf(game, player).map(
    (score, line) => (score ?? totals[Math.floor(line / game.holes)]) !== undefined,
  );
}

/** @type {(player: string, tally?: Partial<Tally>) => string} */
export function withStatus(player, { withdrawn, disqualified, cut, absent } = {}) {
  const why = disqualified ? t("disqualified") : cut ? t("cut") : absent ? t("absent") : t("withdrawn");
  return withdrawn ? `${player} (${why})` : player;
}

/** @param {number} points */
export const pointsText = (points) => points.toLocaleString(language(), { maximumFractionDigits: 2 });

/**
 * What the scorer's keys call the score: its strokes, "x" for a pick-up, "-" for none, or else the round's total in words.
 * @type {(game: Game, player: string, line: number) => string}
 */
export function markOf(game, player, line) {
  const total = totalOf(game, player, Math.floor(line / game.holes) + 1);
  if (total) return t("a total of {}", total);
  const column = game.players.indexOf(player);
  const isPickUp = game.pick_ups.some((cell) => cell[0] === line && cell[1] === column);
  return isPickUp ? "x" : String(game.table[line + 1][column] ?? "-");
}

/**
 * A club match's day, course and par.
 * @param {Game} game
 */
export const detailsOf = ({ date, course, par }) =>
  joined([date && dayOf(date), course, par && t("par {}", sum(par))]);

/** @param {Game} game */
export const scorecards = (game) =>
  oneTo(game.rounds ?? 1).map((round, _, rounds) => {
    const totals = game.players.map((player) => totalOf(game, player, round) ?? null);
    const hasTotals = totals.some((total) => total !== null);
    const header = [
      rounds.length > 1 ? t("Round {}", round) : t("Hole"),
      ...(hasTotals ? [t("Total")] : []),
      ...holeNumbers(game).map(String),
    ];
    const rows = game.players.map((player, at) => [
      player,
      ...(hasTotals ? [totals[at]] : []),
      ...scoresOf(game, player).slice((round - 1) * game.holes, round * game.holes),
    ]);
    const hasBegun = round === 1 || rows.some((row) => row.slice(1).some((score) => score !== null));
    return hasBegun && html`<div class="scrolls" tabindex="0">${table(header, rows)}</div>`;
  });

/** @param {Game} game */
export const nextUp = ({ next, voided }) =>
  next && !voided && html`<p class="next-up">${t("Next: {}, hole {}", next.player, next.hole)}</p>`;
