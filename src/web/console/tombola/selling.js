import { el, field, form, hint, input, submitButton, table } from "../../lib/dom.js";
import { group, isRunning, redrawn, shownIf, titleOf } from "../../lib/parts.js";
import { pricesText, quoteFor } from "../../lib/sales.js";
import { money, t } from "../../lib/language.js";
import { tickBox } from "../fields.js";
import { folded, panel } from "../layout.js";
import { renameInGame } from "../renaming.js";
import { numberOf } from "../typed.js";
import { undoControl } from "../undo.js";
import { factList, potText } from "./preparing.js";
import { salesWithReceipts } from "./receipts.js";

/** @import { LiveGame } from "../../lib/live.js" */
/** @import { Game } from "../../lib/types.js" */

/** @typedef {ReturnType<typeof salesWithReceipts>} Sales */

/** @param {Game} game */
const isDrawOpen = (game) => game.fairness.salt !== null;

const lateBox = () => shownIf(field(t("Admit late"), tickBox("late")), isDrawOpen);

/**
 * @param {Sales} sales
 * @param {LiveGame} live
 */
function saleForm(sales, live) {
  const [cards, seller] = [input("cards", { required: true, autofocus: true }), input("by")];
  /**
   * @param {Record<string, string>} values
   * @param {string} command
   */
  async function sellOrUnsell({ cards: typed = "", late, ...terms }, command) {
    // The same person most likely makes the next sale.
    seller.defaultValue = seller.value;
    cards.focus();
    if (command === "unsell") return sales.sellOrUnsell({ command, typed, cents: null }, {});
    const cents = terms.paid ? null : quoteFor(typed, live.game.costs);
    return sales.sellOrUnsell(
      { command: "sell", typed, to: terms.to, cents },
      { ...terms, late: Boolean(late) },
    );
  }
  const node = form(
    sellOrUnsell,
    field(t("Cards, like 17 or 1-450"), cards),
    field(t("Buyer (optional)"), input("to")),
    field(t("Seller (optional)"), seller),
    field(t("Paid, if not the price"), input("paid", { inputmode: "decimal" })),
  );
  node.className = "long";
  return group(
    node,
    lateBox(),
    group(
      el("div", { class: "actions whole" }),
      submitButton(t("Sell"), "sell"),
      el("button", { value: "unsell", class: "plain" }, t("Cancel sale")),
    ),
  );
}

/**
 * @param {Sales} sales
 * @param {number} usualCards
 */
const joinForm = (sales, usualCards) =>
  group(
    form(
      ({ name, cards, late }) => sales.join(name, { cards: numberOf(cards), late: Boolean(late) }),
      field(t("Name"), input("name", { required: true })),
      field(t("Cards"), input("cards", { inputmode: "numeric", placeholder: usualCards })),
    ),
    lateBox(),
    submitButton(t("Add player")),
  );

/** @param {Game} game */
function whereSalesGo(game) {
  if (game.next_game?.waits)
    return t("“{}” is prepared. To sell for that game, go on to it.", titleOf(game.next_game));
  if (!isRunning(game)) return t("This game is over.");
  return isDrawOpen(game) && t("The draw is open. A card that comes in now plays from the next number on.");
}

/** @param {LiveGame} live */
export function salesPanel(live) {
  const sales = salesWithReceipts(live);
  const undo = undoControl(live, { isShared: true });
  undo.button.addEventListener("click", sales.clear);
  const forms =
    live.game.stock > 0
      ? [saleForm(sales, live), sales.node, folded(t("Deal cards to a player's phone"), joinForm(sales, 0))]
      : [joinForm(sales, 1), sales.node];
  return panel(
    t("Selling cards"),
    redrawn(hint(), (game) => [whereSalesGo(game)]),
    shownIf(group(el("div", { class: "stack" }), ...forms, undo), isRunning),
  );
}

/** @param {LiveGame} live */
export const playersPanel = (live) =>
  group(
    el("section", { class: "panel stack" }),
    folded(
      t("Who has which cards"),
      redrawn(el("div", { class: "long-list" }), (game) => [
        table(
          [t("Player"), t("Cards")],
          game.holders.map(({ player, cards }) => [player ?? t("(no name)"), cards]),
          [0, 1],
        ),
      ]),
    ),
    shownIf(folded(t("Correct a name"), renameInGame(live)), (game) => game.players.length > 0),
  );

/** @param {Pick<Game, "sellers" | "currency">} till */
export const sellersTable = ({ sellers, currency }) =>
  sellers.some(({ seller }) => seller !== null) &&
  table(
    [t("Seller"), t("Cards"), t("Cash")],
    sellers.map(({ seller, cards, takings_cents }) => [
      seller ?? t("(no name)"),
      cards,
      money(takings_cents, currency),
    ]),
  );

export const tillPanel = () =>
  panel(
    t("The till"),
    redrawn(el("div", { class: "stack" }), (game) => [
      el(
        "p",
        { class: "cash" },
        el("small", {}, t("Takings of this game")),
        el("strong", {}, money(game.takings_cents, game.currency)),
      ),
      factList([
        [t("Price"), pricesText(game.prices, game.currency)],
        [t("Cards in play"), `${game.cards_in_play}`],
        [t("Pot"), potText(game)],
      ]),
      sellersTable(game),
      game.voided && hint(t("This game is voided. “Pay out” has the takings that still count.")),
    ]),
  );
