// Which seasons and courses the list of games has. Their names are compared without regard to case.
import { call } from "../../lib/api.js";
import { useAnswer } from "../../lib/hooks.js";

/** @type {(season: string, games: Listed[]) => Listed[]} */
export const matchesOf = (season, games) =>
  games.filter((game) => game.season?.toLowerCase() === season.toLowerCase());

/**
 * @param {(string | null)[]} names
 * @returns {string[]} each as it is spelled first
 */
export const spellingsOf = (names) => [
  ...new Map([...names].reverse().flatMap((name) => (name ? [[name.toLowerCase(), name]] : []))).values(),
];

/**
 * The latest first.
 * @param {Listed[]} games
 */
export const seasonsOf = (games) => spellingsOf(games.map(({ season, voided }) => (voided ? null : season)));

/** @param {Listed[]} games */
export const coursesOf = (games) => spellingsOf(games.map(({ course, voided }) => (voided ? null : course)));

/**
 * For a page that has no list of the games.
 * @param {boolean} areWanted
 */
export const useCourses = (areWanted) =>
  useAnswer(async (signal) => (areWanted ? coursesOf(await call("games", { signal })) : []), []);
