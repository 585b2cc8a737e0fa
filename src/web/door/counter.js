// Selling, the last sale, and the cash so far.
import { call, pause, Refusal } from "../lib/api.js";
import { button, el, field, fill, form, hint, input, refill } from "../lib/dom.js";
import { titleOf } from "../lib/parts.js";
import { pricesText, quoteFor, saleText, waitingText } from "../lib/sales.js";
import { money, plural, t } from "../lib/language.js";
import { enter, entries, sendAll, strike, unsent } from "./sales_book.js";

/** @import { Sale } from "../lib/sales.js" */
/** @import { Bundle, Currency, Seller, Title } from "../lib/types.js" */

/**
 * @typedef {object} Door
 * @property {(Title & {stock: number, numbered: boolean, prices: Bundle[], costs: (number | null)[]}) | null} game
 * @property {{ranges: string, player: string | null, paid_cents: number} | null} latest_sale
 * @property {Currency} currency
 */

const timeBetweenLooks = 2000;

/** @param {Door} door */
function headline({ game, currency }) {
  if (!game)
    return [
      el("h2", {}, t("Sales are closed")),
      hint(t("They open here when the host prepares the next game.")),
    ];
  if (game.stock === 0)
    return [el("h2", {}, titleOf(game)), hint(t("This game has no printed cards to sell."))];
  return [
    el("h2", {}, titleOf(game)),
    el("p", { class: "prices" }, pricesText(game.prices, currency) || t("The cards are free.")),
  ];
}

/**
 * @param {Door} door
 * @returns {Sale | null}
 */
const cancellingOfLatest = ({ latest_sale: sale }) =>
  sale && { command: "unsell", typed: sale.ranges, to: sale.player, cents: sale.paid_cents };

/**
 * @param {import("./sales_book.js").Entry} entry
 * @param {() => void} onRead
 */
function receipt(entry, onRead) {
  const { key, answer, currency } = entry;
  if (!answer) return el("p", { class: "receipt" }, waitingText(entry, currency));
  if (answer.isDone) return el("p", { class: "receipt done" }, answer.words);
  function dismiss() {
    strike((other) => other.key === key);
    onRead();
  }
  // The key keeps a redrawing from handing this button to another refusal.
  return el(
    "div",
    { class: "receipt refused stack", "data-key": key },
    el("p", {}, answer.words),
    button(t("I have read this"), dismiss, "plain"),
  );
}

/**
 * @param {string} seller
 * @param {AbortSignal} signal
 */
export function counter(seller, signal) {
  /** @type {Door & Seller} */
  let door;
  /** Counts the looks, since their replies may overtake each other. */
  let looks = 0;
  let isSending = false;

  /** @param {Sale} sale */
  function make(sale) {
    if (!door.game) return;
    enter({ ...sale, game: door.game.id, by: seller, currency: door.currency });
    // Whatever stops it stops the next look too, which reports it.
    sendUnsent()
      .then(look)
      .catch(() => {});
  }

  /** @param {Record<string, string>} values */
  async function sell({ first: from = "", last: upTo, to }) {
    const typed = upTo ? `${from}-${upTo}` : from;
    make({ command: "sell", typed, to, cents: quoteFor(typed, door.game?.costs ?? []) });
    first.focus();
    return true;
  }

  function cancelLatest() {
    const sale = cancellingOfLatest(door);
    // While a sale waits, the latest on record is not the one that the seller means.
    if (!sale || unsent().length > 0) return;
    if (confirm(t("Cancel this sale, and give its money back? {}", saleText(sale, door.currency))))
      make(sale);
  }

  // A phone's number pad may have no dash, so the end of a run has a field of its own.
  const [first, last] = [input("first", { required: true }), input("last", { inputmode: "numeric" })];
  const lastField = field(t("Up to card (optional)"), last);
  const saleForm = form(
    sell,
    field(t("Card"), first),
    lastField,
    el("div", { class: "whole" }, field(t("Buyer (optional)"), input("to"))),
    el("button", { class: "whole large" }, t("Sell")),
  );
  const cancel = button(t("Cancel sale"), cancelLatest, "plain");
  const [heading, cash, latest] = [el("div", { "aria-live": "polite" }), el("div"), el("p")];
  const receipts = el("div", { class: "stack", role: "status" });
  const lastSale = el("section", { class: "panel last-sale", hidden: true }, latest, cancel);
  saleForm.hidden = true;

  function showReceipts() {
    const newestFirst = entries().reverse();
    refill(
      receipts,
      newestFirst.map((entry) => receipt(entry, showReceipts)),
    );
    cancel.setAttribute("aria-disabled", String(unsent().length > 0));
  }

  function show() {
    refill(heading, headline(door));
    saleForm.hidden = !door.game?.stock;
    lastField.hidden = !door.game?.numbered;
    first.inputMode = door.game?.numbered ? "numeric" : "text";
    const sale = cancellingOfLatest(door);
    lastSale.hidden = !sale;
    fill(latest, sale && [el("small", {}, t("Your last sale")), saleText(sale, door.currency)]);
    fill(
      cash,
      el("small", {}, t("Your cash this evening")),
      el("strong", {}, money(door.takings_cents, door.currency)),
      " · ",
      plural("{} card", "{} cards", door.cards),
    );
    showReceipts();
  }

  async function look() {
    const own = ++looks;
    const receipted = entries().flatMap(({ key, answer }) => (answer?.isDone ? [key] : []));
    try {
      const found = await call(`door?${new URLSearchParams({ by: seller })}`, { signal });
      if (own !== looks) return;
      // A price to pay belongs to its game; a refusal may be the news that the game has changed.
      if (door?.game?.id !== found.game?.id)
        strike(({ key, game }) => receipted.includes(key) && game !== found.game?.id);
      door = found;
      show();
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "locked")) throw error;
    }
  }

  async function sendUnsent() {
    showReceipts();
    if (isSending) return;
    isSending = true;
    try {
      await sendAll(showReceipts, signal);
    } finally {
      isSending = false;
    }
  }

  async function keepLooking() {
    for (; !signal.aborted; await pause(timeBetweenLooks)) {
      if (!document.hidden || !door) await look();
    }
  }

  return {
    node: el(
      "div",
      { class: "stack" },
      el("section", { class: "panel stack" }, heading, saleForm, receipts),
      lastSale,
      el("section", { class: "panel cash" }, cash),
    ),
    /** Runs until the signal aborts. Throws a Refusal if the link stops working. */
    follow: () => Promise.all([sendUnsent(), keepLooking()]),
  };
}
