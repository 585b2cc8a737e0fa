// A seller's moves stay on the phone, each with its key, and are sent in order. So neither a retry nor a reload sells
// twice, or loses an answer.
import { callWithNotice, freshKey, pause, Refusal } from "../lib/api.js";
import { joined } from "../lib/lists.js";
import { amountPaid, cardsOf, receiptOf, refusedText, saleText } from "../lib/sales.js";
import { recall, remember } from "../lib/settings.js";
import { money, t } from "../lib/language.js";

/** @import { Sale } from "../lib/sales.js" */

/** @typedef {Sale & {game: number, by: string, currency: Currency}} Move */
/** @typedef {{isDone: boolean, move?: number, words: string}} Answer */
/** @typedef {Move & {key: string, answer?: Answer}} Entry */

const name = "sales book";

/** The oldest first. */
export const entries = () => recall(name, /** @type {Entry[]} */ ([]));

/**
 * The host has undone or cancelled a sale whose receipt is still shown.
 * @param {Entry} sold
 */
export function tellOfTakingBack(sold) {
  const answer = {
    isDone: false,
    words: t("The host has taken this sale back: {}.", saleText(sold, sold.currency)),
  };
  remember(
    name,
    entries().map((entry) => (entry.key === sold.key ? { ...entry, answer } : entry)),
  );
}

export const unsent = () => entries().filter(({ answer }) => !answer);

/** @param {(entry: Entry) => boolean} isMeant */
export const strike = (isMeant) =>
  remember(
    name,
    entries().filter((entry) => !isMeant(entry)),
  );

/**
 * A receipt lasts until the next move. A refusal stays until it is read, since the money may have been taken.
 * @param {Move} move
 */
export function enter(move) {
  const members = /** @type {const} */ (["game", "command", "typed", "to"]);
  const isRepeated = unsent().some((entry) => members.every((member) => entry[member] === move[member]));
  // A card is sold once, but the next in the queue may well buy as many as the last.
  if (isRepeated && move.count === undefined) return;
  strike(({ answer }) => answer?.isDone === true);
  remember(name, [...entries(), { ...move, key: freshKey() }]);
}

/**
 * Gives nothing while the database is locked. A revoked link throws, and leaves the move for the next link.
 * @param {Entry} entry
 * @param {AbortSignal} signal
 * @returns {Promise<Answer | undefined>}
 */
async function answerTo(entry, signal) {
  const { game, command, to, by, key, cents, currency } = entry;
  try {
    const { cards, count } = await cardsOf(entry, signal);
    const body = { command, cards, count, by, to: command === "sell" ? to : undefined };
    const { reply, notice } = await callWithNotice(`games/${game}/moves`, { body, key, signal });
    const isRepriced = command === "sell" && cents !== null && cents !== amountPaid(reply);
    const lines = [
      receiptOf(entry, cards?.length ?? count ?? 0, reply, currency),
      isRepriced && t("The price has changed: this phone had said {}.", money(cents, currency)),
      // A prepared game that keeps the cards may charge for them too.
      notice,
    ];
    return { isDone: true, move: reply.move, words: joined(lines, "\n") };
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "no_token") throw error;
    if (error.code === "locked") return undefined;
    return { isDone: false, words: `${refusedText(entry, currency)} ${error.message}` };
  }
}

/** The signal of the page that is sending. @type {AbortSignal | undefined} */
let sender;

/**
 * Sends until nothing is left, also what is entered meanwhile.
 * @param {AbortSignal} signal
 */
export async function sendAll(signal) {
  if (sender === signal) return;
  sender = signal;
  try {
    for (let [next] = unsent(); next; [next] = unsent()) {
      const answer = await answerTo(next, signal);
      const answered = entries().map((entry) => (entry.key === next.key ? { ...entry, answer } : entry));
      if (answer) remember(name, answered);
      else await pause(1000);
    }
  } finally {
    if (sender === signal) sender = undefined;
  }
}
