// What is on sale, and a seller's cash. That is of the whole evening, so no one game's stream could tell it.
import { call, pause, Refusal } from "../lib/api.js";
import { redraw } from "../lib/redraw.js";
import { enter, entries, sendAll, strike, tellOfTakingBack, unsent } from "./sales_book.js";

/**
 * @typedef {object} OnSale
 * @property {(Title & {stock: number, numbered: boolean, sells_by_count?: boolean, prices: Bundle[], costs: (number | null)[]}) | null} game
 * @property {{ranges: string, move: number, count?: number, player: string | null, paid_cents: number} | null} latest_sale
 * @property {Currency} currency
 */

/** @typedef {OnSale & Seller} Door */

const timeBetweenLooks = 2000;

export class Till {
  /** @type {Door | undefined} */
  door;
  /** Counts the looks, since their replies may overtake each other. */
  #looks = 0;

  /**
   * @param {string} seller
   * @param {AbortSignal} signal
   */
  constructor(seller, signal) {
    this.seller = seller;
    this.signal = signal;
  }

  /** Runs until the signal aborts. Throws a Refusal if the link stops working. */
  follow() {
    return Promise.all([sendAll(this.signal), this.#keepLooking()]);
  }

  /** @param {import("../lib/sales.js").Sale} sale */
  make(sale) {
    if (!this.door?.game) return;
    enter({ ...sale, game: this.door.game.id, by: this.seller, currency: this.door.currency });
    // Whatever stops it stops the next look too, which reports it.
    sendAll(this.signal)
      .then(() => this.#look())
      .catch(() => {});
  }

  async #keepLooking() {
    for (; !this.signal.aborted; await pause(timeBetweenLooks))
      if (!document.hidden || !this.door) await this.#look();
  }

  async #look() {
    const own = ++this.#looks;
    const receipted = entries().flatMap(({ key, answer }) => (answer?.isDone ? [key] : []));
    try {
      const found = await call(`door?${new URLSearchParams({ by: this.seller })}`, { signal: this.signal });
      if (own !== this.#looks) return;
      // A price to pay belongs to its game; a refusal may be the news that the game has changed.
      if (this.door?.game?.id !== found.game?.id)
        strike(({ key, game }) => receipted.includes(key) && game !== found.game?.id);
      const isUndone = (/** @type {import("./sales_book.js").Entry} */ { key, command, game, answer }) =>
        receipted.includes(key) &&
        command === "sell" &&
        game === found.game?.id &&
        (found.latest_sale?.move ?? 0) < (answer?.move ?? 0);
      if (unsent().length === 0) entries().filter(isUndone).forEach(tellOfTakingBack);
      this.door = found;
      redraw();
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "locked")) throw error;
    }
  }
}
