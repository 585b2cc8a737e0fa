// The cards that a guest has typed the numbers of. The same number may be somebody else's in another game.
import { Refusal } from "../lib/api.js";
import { lookAt } from "../lib/live.js";
import { recall, remember } from "../lib/settings.js";

/** A card as it was handed over, and the game that it was typed for. @typedef {{label: string, handover: string, game: number}} Typed */

/** What the typed numbers mean in one game; `cards` is null if this link does not open it. @typedef {{game: Title, cards: Typed[] | null}} Reading */

export const mostTyped = 200;

/** @param {Game} game */
const keyOf = (game) => `typed cards ${game.lineage}`;

/** @param {Game} game */
export const typedFor = (game) => recall(keyOf(game), /** @type {Typed[]} */ ([]));

/** @type {(game: Game, picks: Typed[]) => Typed[]} */
const typedBut = (game, picks) =>
  typedFor(game).filter(
    (old) => !picks.some((pick) => pick.label === old.label && pick.handover === old.handover),
  );

/** @type {(game: Game, picks: Typed[]) => void} */
export const keepTyped = (game, picks) =>
  remember(keyOf(game), [...typedBut(game, picks), ...picks].slice(-mostTyped));

/** @type {(game: Game, pick: Typed) => void} */
export const dropTyped = (game, pick) => remember(keyOf(game), typedBut(game, [pick]));

/**
 * A card that has gone back into the stock is no longer this guest's, even if it has been sold again.
 * @type {(card: Card, pick: Typed) => boolean}
 */
export const isPicked = ({ card, handover }, pick) =>
  card.toLowerCase() === pick.label && handover === pick.handover;

/**
 * Those of the cards that are in play in that game.
 * @type {(game: Title, labels: string[], signal: AbortSignal) => Promise<Reading>}
 */
async function readingIn(game, labels, signal) {
  try {
    const { cards } = await lookAt(game.id, labels, signal);
    return {
      game,
      cards: cards.map(({ card, handover }) => ({ label: card.toLowerCase(), handover, game: game.id })),
    };
  } catch (error) {
    if (error instanceof Refusal && error.code === "forbidden") return { game, cards: null };
    throw error;
  }
}

/**
 * One reading if the game that is shown and the prepared ones agree on whose cards these are, and else one for each.
 * @type {(shown: Game, labels: string[], signal: AbortSignal) => Promise<Reading[]>}
 */
export async function readingsOf(shown, labels, signal) {
  const readings = [];
  for (const game of [shown, ...shown.prepared_games]) readings.push(await readingIn(game, labels, signal));
  const meanings = readings.map(({ cards }) => cards?.map((card) => `${card.label} ${card.handover}`).join());
  return new Set(meanings).size === 1 ? readings.slice(0, 1) : readings;
}
