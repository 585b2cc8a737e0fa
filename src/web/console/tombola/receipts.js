// The host's sales, each with a line of its own, so that a late answer cannot pass for that of the next sale.
import { el } from "../../lib/dom.js";
import { clearRefusal, noticing } from "../../lib/notice.js";
import { boardText, paymentText, receiptOf, refusedText, saleText, waitingText } from "../../lib/sales.js";
import { labelsIn } from "../../lib/tombola_parts.js";
import { t } from "../../lib/language.js";

/** @import { LiveGame } from "../../lib/live.js" */
/** @import { Sale } from "../../lib/sales.js" */

/** @param {LiveGame} live */
export function salesWithReceipts(live) {
  const node = el("div", { class: "stack", role: "status" });
  const clear = () => node.querySelectorAll(".done, .refused").forEach((line) => line.remove());

  /**
   * @param {string} waiting
   * @param {string} refused
   * @param {() => Promise<string | undefined>} make gives the receipt, if the move is stored
   */
  async function withLine(waiting, refused, make) {
    clear();
    clearRefusal();
    const line = el("p", { class: "receipt" }, waiting);
    node.prepend(line);
    const receipt = await make();
    line.classList.add(receipt ? "done" : "refused");
    line.textContent = receipt ?? refused;
    return receipt;
  }

  /**
   * @param {Sale} sale
   * @param {object} terms
   */
  function sellOrUnsell(sale, terms) {
    const { currency } = live.game;
    const about = saleText(sale, currency);
    return withLine(waitingText(sale, currency), refusedText(sale, currency), async () => {
      const cards = await noticing(() => labelsIn(sale.typed, live.signal), about);
      const reply = cards && (await live.move({ command: sale.command, cards, ...terms }, { about }));
      if (!cards || !reply) return undefined;
      // The sale may have named the game's currency.
      const named = live.game.currency;
      return `${receiptOf(sale, cards, reply, named)}\n${boardText(reply, cards.length, named)}`.trim();
    });
  }

  /**
   * @param {string} name
   * @param {object} terms
   */
  const join = (name, terms) =>
    withLine(t("Not stored yet: {}.", name), t("Not sold: {}.", name), async () => {
      const reply = await live.move({ command: "join", name, ...terms }, { about: name });
      const { currency } = live.game;
      return reply && `${name}: ${paymentText(reply, currency)}\n${boardText(reply, 0, currency)}`.trim();
    });

  return { node, clear, sellOrUnsell, join };
}
