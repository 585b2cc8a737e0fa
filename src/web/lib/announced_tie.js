// While the host settles a tie, nothing is on record yet. A board in the same browser hears of it this way.
import { forget, recall, remember } from "./settings.js";

const name = "announced tie";

/** @param {Game} game */
const momentOf = ({ uuid, move }) => `${uuid} ${move}`;

/** @type {(game: Game, tie: Tie) => void} */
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
