import { el, oneTo, table } from "./dom.js";
import { dayOf, t } from "./language.js";

/** @import { Game } from "./types.js" */

/**
 * @param {Game} game
 * @param {string} player
 * @returns {(number | null)[]} the scores of all rounds, one after the other
 */
export function scoresOf(game, player) {
  const column = game.players.indexOf(player);
  return game.table.slice(1).map((row) => /** @type {number | null} */ (row[column]));
}

/**
 * What the course calls the holes of a round.
 * @param {Game} game
 */
export const holeNumbers = (game) => game.hole_numbers ?? oneTo(game.holes);

/**
 * @param {string} player
 * @param {{withdrawn?: boolean, disqualified?: boolean}} [tally]
 */
export const withStatus = (player, { withdrawn, disqualified } = {}) =>
  withdrawn ? `${player} (${disqualified ? t("disqualified") : t("withdrawn")})` : player;

/**
 * What the scorer's keys call the score: its strokes, "x" for a pick-up, or "-" for none.
 * @param {Game} game
 * @param {string} player
 * @param {number} line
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
  [
    date && dayOf(date),
    course,
    par &&
      t(
        "par {}",
        par.reduce((sum, hole) => sum + hole),
      ),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {Game} game */
export const scorecards = (game) =>
  oneTo(game.rounds ?? 1).map((round) => {
    const heading = (game.rounds ?? 1) > 1 ? t("Round {}", round) : t("Hole");
    const rows = game.players.map((player) => [
      player,
      ...scoresOf(game, player).slice((round - 1) * game.holes, round * game.holes),
    ]);
    const hasBegun = round === 1 || rows.some((row) => row.slice(1).some((score) => score !== null));
    return (
      hasBegun &&
      el("div", { class: "scrolls", tabindex: 0 }, table([heading, ...holeNumbers(game).map(String)], rows))
    );
  });

/** @param {Game} game */
export const nextUp = (game) =>
  game.next &&
  !game.voided &&
  el("p", { class: "next-up" }, t("Next: {}, hole {}", game.next.player, game.next.hole));
