import { el, oneTo, table } from "./dom.js";
import { t } from "./language.js";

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

/** @param {number} strokes */
const signed = (strokes) => (strokes > 0 ? `+${strokes}` : `${strokes}`);

/**
 * @param {Game} game
 * @param {number} [first]
 * @param {number} [end]
 */
export function leaderboard(game, first, end) {
  const rounds = (game.rounds ?? 1) > 1 ? oneTo(game.rounds ?? 1).slice(-4) : [];
  const rows = game.results.slice(first, end).map(({ player, place, total }) => {
    const tally = game.leaderboard?.find((entry) => entry.player === player);
    const played = scoresOf(game, player).filter((score) => score !== null).length;
    const name = `${game.next?.player === player ? "▸ " : ""}${player}${tally?.withdrawn ? ` (${t("withdrawn")})` : ""}`;
    const details = tally
      ? [...rounds.map((round) => tally.round_totals[round - 1]), tally.holes_in_one]
      : [];
    const toPar = game.par ? [played > 0 ? signed(tally?.to_par ?? 0) : null] : [];
    return [place, name, played, ...details, ...toPar, played > 0 ? total : null];
  });
  const details = game.leaderboard ? [...rounds.map((round) => t("R{}", round)), t("Aces")] : [];
  return el(
    "div",
    { class: "leaderboard" },
    table(
      [t("Place"), t("Player"), t("Holes"), ...details, ...(game.par ? [t("To par")] : []), t("Total")],
      rows,
      [1],
    ),
  );
}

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
      el("div", { class: "scrolls", tabindex: 0 }, table([heading, ...oneTo(game.holes).map(String)], rows))
    );
  });

/** @param {Game} game */
export const nextUp = (game) =>
  game.next &&
  !game.voided &&
  el("p", { class: "next-up" }, t("Next: {}, hole {}", game.next.player, game.next.hole));
