// Which seasons the list of games has. Their names are compared without regard to case.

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
