// Selling, the last sale, and the cash so far.
import { call, pause, Refusal } from "../lib/api.js";
import { button, el, field, fill, form, hint, input, refill } from "../lib/dom.js";
import { titleOf } from "../lib/parts.js";
import { pricesText } from "../lib/sales.js";
import { money, plural, t } from "../lib/language.js";
import { keep, send, unsent } from "./unsent.js";

/** @import { Bundle, Seller, Title } from "../lib/types.js" */

/**
 * @typedef {object} Door
 * @property {(Title & {stock: number, numbered: boolean, prices: Bundle[]}) | null} game
 * @property {{cards: string[], ranges: string, player: string | null, paid_cents: number} | null} latest_sale
 */

const timeBetweenLooks = 2000;

/** @param {Door} door */
function headline({ game }) {
  if (!game)
    return [
      el("h2", {}, t("Sales are closed")),
      hint(t("They open here when the host prepares the next game.")),
    ];
  if (game.stock === 0)
    return [el("h2", {}, titleOf(game)), hint(t("This game has no printed cards to sell."))];
  return [
    el("h2", {}, titleOf(game)),
    el("p", { class: "prices" }, pricesText(game.prices) || t("The cards are free.")),
  ];
}

/** @param {NonNullable<Door["latest_sale"]>} sale */
const saleText = ({ ranges, player, paid_cents }) =>
  [ranges, player, money(paid_cents)].filter(Boolean).join(" · ");

/**
 * @param {string} seller
 * @param {AbortSignal} signal
 */
export function counter(seller, signal) {
  /** @type {Door & Seller} */
  let door;
  /** Counts the looks, since their replies may overtake each other. */
  let looks = 0;

  /** @param {Omit<import("./unsent.js").Move, "game" | "by">} move */
  function make(move) {
    if (!door.game || unsent()) return;
    keep({ ...move, game: door.game.id, by: seller });
    // Whatever stops it stops the next look too, which reports it.
    sendUnsent()
      .then(look)
      .catch(() => {});
  }

  function cancelLatest() {
    const sale = door.latest_sale;
    if (sale && !unsent() && confirm(t("Cancel this sale, and give its money back? {}", saleText(sale))))
      make({ command: "unsell", typed: sale.cards.join(",") });
  }

  /**
   * @param {string} kind
   * @param {string} words
   */
  function showReceipt(kind, words) {
    Object.assign(receipt, { className: `receipt ${kind}`, textContent: words });
    for (const control of [sellButton, cancel]) control.setAttribute("aria-disabled", String(kind === ""));
  }

  // A phone's number pad may have no dash, so the end of a run has a field of its own.
  const [first, last] = [input("first", { required: true }), input("last", { inputmode: "numeric" })];
  const lastField = field(t("Up to card (optional)"), last);
  const sellButton = el("button", { class: "whole large" }, t("Sell"));
  const sale = form(
    async ({ first: from = "", last: upTo, to }) =>
      make({ command: "sell", typed: upTo ? `${from}-${upTo}` : from, to }),
    field(t("Card"), first),
    lastField,
    el("div", { class: "whole" }, field(t("Buyer (optional)"), input("to"))),
    sellButton,
  );
  const cancel = button(t("Cancel sale"), cancelLatest, "plain");
  const [heading, cash, latest] = [el("div", { "aria-live": "polite" }), el("div"), el("p")];
  const receipt = el("p", { class: "receipt", role: "status" });
  const lastSale = el("section", { class: "panel last-sale", hidden: true }, latest, cancel);
  sale.hidden = true;

  function show() {
    refill(heading, headline(door));
    sale.hidden = !door.game?.stock;
    lastField.hidden = !door.game?.numbered;
    first.inputMode = door.game?.numbered ? "numeric" : "text";
    lastSale.hidden = !door.latest_sale;
    fill(latest, door.latest_sale && [el("small", {}, t("Your last sale")), saleText(door.latest_sale)]);
    fill(
      cash,
      el("small", {}, t("Your cash this evening")),
      el("strong", {}, money(door.takings_cents)),
      " · ",
      plural("{} card", "{} cards", door.cards),
    );
  }

  async function look() {
    const own = ++looks;
    try {
      const found = await call(`door?${new URLSearchParams({ by: seller })}`, { signal });
      if (own !== looks) return;
      // A price to pay belongs to its game; a refusal may be the news that the game has changed.
      if (door?.game?.id !== found.game?.id && receipt.classList.contains("done")) showReceipt("done", "");
      door = found;
      show();
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "locked")) throw error;
    }
  }

  async function sendUnsent() {
    const move = unsent();
    if (!move) return;
    const typed = () => JSON.stringify([...new FormData(sale)]);
    const typedBefore = typed();
    showReceipt("", t("Not stored yet: {}.", move.typed));
    const { isDone, words } = await send(move, signal);
    showReceipt(isDone ? "done" : "refused", words);
    if (isDone && move.command === "sell" && typed() === typedBefore) sale.reset();
    if (move.command === "sell") first.focus();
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
      el("section", { class: "panel stack" }, heading, sale, receipt),
      lastSale,
      el("section", { class: "panel cash" }, cash),
    ),
    /** Runs until the signal aborts. Throws a Refusal if the link stops working. */
    follow: () => Promise.all([sendUnsent(), keepLooking()]),
  };
}
