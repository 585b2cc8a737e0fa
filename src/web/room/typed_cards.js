// The cards that a guest has typed the numbers of. The same number may be somebody else's in another game.
import { linkedTo, Refusal } from "../lib/api.js";
import { LiveGame } from "../lib/live.js";
import { recall, remember } from "../lib/settings.js";

/** @import { Card, Game, Title } from "../lib/types.js" */

/** A card as it was handed over, and the game that it was typed for. @typedef {{label: string, handover: string, game: number}} Typed */

/** What the typed numbers mean in one game; `cards` is null if this link does not open it. @typedef {{game: Title, cards: Typed[] | null}} Reading */

export const mostTyped = 200;

/** @param {Game} game */
const keyOf = (game) => `typed cards ${game.lineage}`;

/** @param {Game} game */
export const typedFor = (game) => recall(keyOf(game), /** @type {Typed[]} */ ([]));

/**
 * @param {Game} game
 * @param {Typed[]} picks
 */
export const keepTyped = (game, picks) => remember(keyOf(game), picks.slice(-mostTyped));

/**
 * @param {Typed} first
 * @param {Typed} second
 */
export const isSame = (first, second) => first.label === second.label && first.handover === second.handover;

/**
 * A card that has gone back into the stock is no longer this guest's, even if it has been sold again.
 * @param {Card} card
 * @param {Typed} pick
 */
export const isPicked = ({ card, handover }, pick) =>
  card.toLowerCase() === pick.label && handover === pick.handover;

/**
 * Those of the cards that are in play in that game.
 * @param {Title} game
 * @param {string[]} labels
 * @param {AbortSignal} signal
 * @returns {Promise<Reading>}
 */
async function readingIn(game, labels, signal) {
  const link = linkedTo(signal);
  try {
    /** @type {Game} */
    const { cards } = await new Promise((resolve, reject) => {
      const live = new LiveGame(`games/${game.id}`, link.signal, resolve);
      live.pickCards("", labels);
      live.follow().catch(reject);
    });
    return {
      game,
      cards: cards.map(({ card, handover }) => ({ label: card.toLowerCase(), handover, game: game.id })),
    };
  } catch (error) {
    if (error instanceof Refusal && error.code === "forbidden") return { game, cards: null };
    throw error;
  } finally {
    link.abort();
    link.release();
  }
}

/**
 * One reading if the game that is shown and the prepared ones agree on whose cards these are, and else one for each.
 * @param {Game} shown
 * @param {string[]} labels
 * @param {AbortSignal} signal
 */
export async function readingsOf(shown, labels, signal) {
  const readings = [];
  for (const game of [shown, ...shown.prepared_games]) readings.push(await readingIn(game, labels, signal));
  const meanings = readings.map(({ cards }) => cards?.map((card) => `${card.label} ${card.handover}`).join());
  return new Set(meanings).size === 1 ? readings.slice(0, 1) : readings;
}
