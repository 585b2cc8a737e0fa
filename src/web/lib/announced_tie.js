// While the host settles a tie, nothing is on record yet. A board in the same browser hears of it this way.
import { forget, recall, remember } from "./settings.js";

/** @import { Game, Tie } from "./types.js" */

const name = "announced tie";

/** @param {Game} game */
const momentOf = ({ uuid, move }) => `${uuid} ${move}`;

/**
 * @param {Game} game
 * @param {Tie} tie
 */
export const announceTie = (game, tie) => remember(name, { moment: momentOf(game), tie });

export const withdrawTie = () => forget(name);

/**
 * It holds until the game's next move.
 * @param {Game} game
 */
export function announcedTie(game) {
  const { moment, tie } = recall(name, /** @type {{moment?: string, tie?: Tie}} */ ({}));
  return moment === momentOf(game) ? tie : undefined;
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export const onAnnouncement = (listener, signal) =>
  addEventListener("storage", ({ key }) => key === name && listener(), { signal });
