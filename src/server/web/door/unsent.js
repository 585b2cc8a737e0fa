// A seller's move stays on the phone, with its key, until the server has answered. So neither a retry nor a reload
// sells twice, or loses the answer.
import { call, freshKey, Refusal } from "../lib/api.js";
import { receiptOf } from "../lib/sales.js";
import { forget, recall, remember } from "../lib/settings.js";
import { labelsIn } from "../lib/tombola_parts.js";
import { t } from "../lib/language.js";

/** @typedef {{game: number, command: "sell" | "unsell", typed: string, by: string, to?: string}} Move */

const name = "unsent sale";

export const unsent = () => recall(name, /** @type {(Move & {key: string}) | null} */ (null));

/** @param {Move} move */
export const keep = (move) => remember(name, { ...move, key: freshKey() });

/**
 * A revoked link throws, and leaves the move for the next link.
 * @param {Move & {key: string}} move
 * @param {AbortSignal} signal
 */
export async function send({ game, typed, key, ...members }, signal) {
  try {
    const body = { ...members, cards: await labelsIn(typed, signal) };
    const reply = await call(`games/${game}/moves`, { body, key, signal });
    forget(name);
    return { isDone: true, words: receiptOf(reply) };
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "no_token") throw error;
    forget(name);
    return {
      isDone: false,
      words: members.command === "sell" ? t("Not sold. {}", error.message) : error.message,
    };
  }
}
