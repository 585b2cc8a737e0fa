// What the door and the console say about a sale.
import { call } from "./api.js";
import { joined, sum } from "./lists.js";
import { money, plural, t } from "./language.js";

/**
 * A sale or its cancelling, as it was entered. With a `count`, `typed` only describes it. `cents` is what it should come to, if that is known.
 * @typedef {{command: "sell" | "unsell", typed: string, count?: number, to?: string | null, cents: number | null}} Sale
 */

/**
 * The labels in what somebody typed. The server spells out each range such as 7-9, or refuses it.
 * @type {(typed: string, signal: AbortSignal) => Promise<string[]>}
 */
export const labelsIn = (typed, signal) => call(`cards/labels?${new URLSearchParams({ typed })}`, { signal });

/** @type {(prices: Bundle[], currency: Currency) => string} */
export const pricesText = (prices, currency) =>
  [...prices]
    .reverse()
    .map(({ cards, price_cents }) => plural("{1} a card", "{0} for {1}", cards, money(price_cents, currency)))
    .join(" · ");

/**
 * What the typed cards should cost, before the server has answered. Only plain numbers and their runs are counted.
 * @param {string} typed
 * @param {(number | null)[]} costs of one card, of two, and so on
 */
export function quoteFor(typed, costs) {
  const counts = typed
    .replace(/\s*[-–]\s*/g, "-")
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((word) => {
      const [first, last] = word.split("-").map(Number);
      if (last === undefined) return 1;
      return last >= first ? last - first + 1 : NaN;
    });
  return costs[sum(counts) - 1] ?? null;
}

/** @type {(count: number) => Pick<Sale, "typed" | "count">} */
export const byCount = (count) => ({
  count,
  typed: plural("{} bought card or book", "{} bought cards or books", count),
});

/**
 * The members of its move that say which cards.
 * @type {(sale: Sale, signal: AbortSignal) => Promise<{cards?: string[], count?: number}>}
 */
export const cardsOf = async ({ typed, count }, signal) =>
  count === undefined ? { cards: await labelsIn(typed, signal) } : { count };

/** @type {(sale: Omit<Sale, "command">, currency: Currency) => string} */
export const saleText = ({ typed, to, cents }, currency) =>
  joined([typed, to, cents !== null && money(cents, currency)]);

/** @type {(sale: Sale, currency: Currency) => string} */
export const waitingText = (sale, currency) =>
  sale.command === "sell"
    ? t("Not stored yet: {}.", saleText(sale, currency))
    : t("Not cancelled yet: {}.", saleText(sale, currency));

/** @type {(sale: Sale, currency: Currency) => string} */
export const refusedText = (sale, currency) =>
  sale.command === "sell"
    ? t("Not sold: {}.", saleText(sale, currency))
    : t("Not cancelled: {}.", saleText(sale, currency));

/** @type {(reply: Reply, wanted: string) => any[]} */
const dataOf = ({ events }, wanted) => events.filter(({ type }) => type === wanted).map(({ data }) => data);

/**
 * The buyer's cards. The same move may bring the cartellone into play, which its own holder pays for.
 * @type {(reply: Reply) => {card: string, paid_cents: number | null}[]}
 */
function cardsSold(reply) {
  const own = dataOf(reply, "card_assigned").filter(({ origin }) => origin !== "board");
  const labels = new Set(own.map(({ card }) => card));
  return dataOf(reply, "sale_recorded").flatMap(({ cards, by_count }) =>
    by_count || labels.has(cards[0].card) ? cards : [],
  );
}

/**
 * What the buyer pays after a move that sold or dealt cards; null if it charged nothing.
 * @param {Reply} reply
 */
export function amountPaid(reply) {
  const sold = cardsSold(reply);
  return sold.length > 0 ? sum(sold.map(({ paid_cents }) => paid_cents ?? 0)) : null;
}

/**
 * @param {Reply} reply to a move that sold or dealt cards
 * @param {Currency} currency
 */
export function paymentText(reply, currency) {
  const paid = amountPaid(reply);
  if (paid === null) return t("Entered.");
  if (dataOf(reply, "sale_recorded")[0].by_count) return t("To pay: {}", money(paid, currency));
  const count = cardsSold(reply).length;
  return plural("{} card sold. To pay: {}", "{} cards sold. To pay: {}", count, money(paid, currency));
}

/** @param {{refund_cents?: number | null}[]} returned */
const refundFor = (returned) => sum(returned.map(({ refund_cents }) => refund_cents ?? 0));

/**
 * What changes hands, and for whose cards. Any that are returned after the `count` that were asked for are the cartellone's.
 * @type {(sale: Sale, count: number, reply: Reply, currency: Currency) => string}
 */
export function receiptOf(sale, count, reply, currency) {
  const refund = money(refundFor(dataOf(reply, "card_returned").slice(0, count)), currency);
  const words =
    sale.command === "sell" ? paymentText(reply, currency) : t("Cancelled. To give back: {}", refund);
  return `${saleText({ ...sale, cents: null }, currency)}: ${words}`;
}

/**
 * What the cartellone's holder pays or gets back, since it comes into play with the first card and leaves with the last.
 * @param {Reply} reply
 * @param {number} count of the cards that were asked for
 * @param {Currency} currency
 */
export function boardText(reply, count, currency) {
  const charged = dataOf(reply, "sale_recorded").flatMap(({ cards }) => cards);
  const paid = sum(charged.map(({ paid_cents }) => paid_cents ?? 0)) - (amountPaid(reply) ?? 0);
  if (paid > 0) return t("To pay for the cartellone: {}.", money(paid, currency));
  const refund = refundFor(dataOf(reply, "card_returned").slice(count));
  return refund > 0 ? t("To give back for the cartellone: {}.", money(refund, currency)) : "";
}
