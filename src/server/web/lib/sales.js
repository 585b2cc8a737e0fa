// What the door and the console say about money.
import { money, plural, t } from "./language.js";

/** @import { Bundle } from "./types.js" */

/** @param {Bundle[]} prices */
export const pricesText = (prices) =>
  [...prices]
    .reverse()
    .map(({ cards, price_cents }) => plural("{1} a card", "{0} for {1}", cards, money(price_cents)))
    .join(" · ");

/** @param {number[]} amounts */
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

/**
 * What changes hands after a move that sold, dealt or took back cards.
 * @param {{events: {type: string, data: any}[]}} reply
 */
export function receiptOf({ events }) {
  /** @param {string} wanted */
  const dataOf = (wanted) => events.filter(({ type }) => type === wanted).map(({ data }) => data);
  const [sold, returned] = [dataOf("sale_recorded").flatMap(({ cards }) => cards), dataOf("card_returned")];
  if (returned.length > 0)
    return t("Cancelled. To give back: {}", money(sum(returned.map((card) => card.refund_cents ?? 0))));
  if (sold.length === 0) return t("Entered.");
  const paid = money(sum(sold.map((card) => card.paid_cents)));
  return plural("{} card sold. To pay: {}", "{} cards sold. To pay: {}", sold.length, paid);
}
