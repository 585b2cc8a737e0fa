// What the board, the phones and the console all show of a minigolf match.
import { html } from "./html.js";
import { joined, oneTo, sum } from "./lists.js";
import { table } from "./widgets.js";
import { dayOf, t } from "./language.js";

/**
 * The scores of all rounds, one after the other.
 * @type {(game: Game, player: string) => (number | null)[]}
 */
export function scoresOf(game, player) {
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

/** @type {(player: string, tally?: {withdrawn?: boolean, disqualified?: boolean}) => string} */
export const withStatus = (player, { withdrawn, disqualified } = {}) =>
  withdrawn ? `${player} (${disqualified ? t("disqualified") : t("withdrawn")})` : player;

/**
 * What the scorer's keys call the score: its strokes, "x" for a pick-up, or "-" for none.
 * @type {(game: Game, player: string, line: number) => string}
 */
export function markOf(game, player, line) {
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
    const header = [rounds.length > 1 ? t("Round {}", round) : t("Hole"), ...holeNumbers(game).map(String)];
    const rows = game.players.map((player) => [
      player,
      ...scoresOf(game, player).slice((round - 1) * game.holes, round * game.holes),
    ]);
    const hasBegun = round === 1 || rows.some((row) => row.slice(1).some((score) => score !== null));
    return hasBegun && html`<div class="scrolls" tabindex="0">${table(header, rows)}</div>`;
  });

/** @param {Game} game */
export const nextUp = ({ next, voided }) =>
  next && !voided && html`<p class="next-up">${t("Next: {}, hole {}", next.player, next.hole)}</p>`;
