// The host's sales, each with a line of its own, so that a late answer cannot pass for that of the next sale.
import { useGame } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { clearRefusal, noticing } from "../../lib/notice.js";
import * as sales from "../../lib/sales.js";
import { t } from "../../lib/language.js";

/** @typedef {ReturnType<typeof useReceipts>} Receipts */

export function useReceipts() {
  const { game, live, signal } = useGame();
  const [lines, setLines] = useState(/** @type {{words: string, outcome?: "done" | "refused"}[]} */ ([]));
  const clear = () => setLines((old) => old.filter(({ outcome }) => !outcome));

  /**
   * @param {string} waiting
   * @param {string} refused
   * @param {() => Promise<string | undefined>} make gives the receipt, if the move is stored
   */
  async function withLine(waiting, refused, make) {
    const line = { words: waiting };
    clear();
    clearRefusal();
    setLines((old) => [line, ...old]);
    const receipt = (await make())?.trim();
    /** @type {typeof lines[number]} */
    const answered = receipt ? { words: receipt, outcome: "done" } : { words: refused, outcome: "refused" };
    setLines((old) => old.map((each) => (each === line ? answered : each)));
    return receipt;
  }

  /** @type {(sale: sales.Sale, request: object) => Promise<unknown>} */
  const sellOrUnsell = (sale, request) =>
    withLine(sales.waitingText(sale, game.currency), sales.refusedText(sale, game.currency), async () => {
      const about = sales.saleText(sale, game.currency);
      const which = await noticing(() => sales.cardsOf(sale, signal), about);
      const reply = which && (await live.move({ command: sale.command, ...request, ...which }, { about }));
      if (!which || !reply) return undefined;
      const count = which.cards?.length ?? which.count ?? 0;
      // The sale may have named the game's currency.
      const { currency } = live.game;
      return `${sales.receiptOf(sale, count, reply, currency)}\n${sales.boardText(reply, count, currency)}`;
    });

  /** @param {Record<string, any>} request */
  const join = ({ name = "", ...request }) =>
    withLine(t("Not stored yet: {}.", name), t("Not sold: {}.", name), async () => {
      const reply = await live.move({ command: "join", name, ...request }, { about: name });
      const { currency } = live.game;
      return (
        reply && `${name}: ${sales.paymentText(reply, currency)}\n${sales.boardText(reply, 0, currency)}`
      );
    });

  const shown = lines.map(({ words, outcome = "" }) => html`<p class="receipt ${outcome}">${words}</p>`);
  return { shown: html`<div class="stack" role="status">${shown}</div>`, clear, sellOrUnsell, join };
}
