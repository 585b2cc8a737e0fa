// Which seasons the list of games has. Their names are compared without regard to case.

/** @import { Listed } from "../../lib/types.js" */

/**
 * @param {string} season
 * @param {Listed[]} games
 */
export const matchesOf = (season, games) =>
  games.filter((game) => game.season?.toLowerCase() === season.toLowerCase());

/**
 * @param {(string | null)[]} names
 * @returns {string[]} each as it is spelled first
 */
export const distinct = (names) => [
  ...new Map([...names].reverse().flatMap((name) => (name ? [[name.toLowerCase(), name]] : []))).values(),
];

/**
 * The latest first.
 * @param {Listed[]} games
 */
export const seasonsOf = (games) => distinct(games.map(({ season, voided }) => (voided ? null : season)));
