import { el, field, form, hint, input, submitButton, table } from "../../lib/dom.js";
import { noticing } from "../../lib/notice.js";
import { group, isRunning, redrawn, shownIf, titleOf } from "../../lib/parts.js";
import { pricesText, receiptOf } from "../../lib/sales.js";
import { labelsIn } from "../../lib/tombola_parts.js";
import { money, t } from "../../lib/language.js";
import { tickBox } from "../fields.js";
import { folded, panel } from "../layout.js";
import { renameInGame } from "../renaming.js";
import { numberOf } from "../typed.js";
import { undoControl } from "../undo.js";
import { factList, potText } from "./preparing.js";

/** @import { LiveGame } from "../../lib/live.js" */
/** @import { Game, Seller } from "../../lib/types.js" */

/** @param {Game} game */
const isDrawOpen = (game) => game.fairness.salt !== null;

const lateBox = () => shownIf(field(t("Admit late"), tickBox("late")), isDrawOpen);

/**
 * @param {(move: object) => Promise<unknown>} make
 * @param {AbortSignal} signal
 */
function saleForm(make, signal) {
  const [cards, seller] = [input("cards", { required: true, autofocus: true }), input("by")];
  /**
   * @param {Record<string, string>} values
   * @param {string} command
   */
  async function sellOrUnsell({ cards: typed = "", late, ...terms }, command) {
    // The same person most likely makes the next sale.
    seller.defaultValue = seller.value;
    cards.focus();
    const labels = await noticing(() => labelsIn(typed, signal));
    return (
      labels && make({ command, cards: labels, ...(command === "sell" && { ...terms, late: Boolean(late) }) })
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
 * @param {(move: object) => Promise<unknown>} make
 * @param {number} usualCards
 */
const joinForm = (make, usualCards) =>
  group(
    form(
      ({ name, cards, late }) => make({ command: "join", name, cards: numberOf(cards), late: Boolean(late) }),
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
  const receipt = el("p", { class: "receipt done", role: "status" });
  /** @param {object} move */
  async function make(move) {
    receipt.textContent = "";
    const reply = await live.move(move);
    if (reply) receipt.textContent = receiptOf(reply);
    return reply;
  }
  const undo = undoControl(live, { isShared: true });
  undo.button.addEventListener("click", () => (receipt.textContent = ""));
  const forms =
    live.game.stock > 0
      ? [saleForm(make, live.signal), receipt, folded(t("Deal cards to a player's phone"), joinForm(make, 0))]
      : [joinForm(make, 1), receipt];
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

/** @param {Seller[]} sellers */
export const sellersTable = (sellers) =>
  sellers.some(({ seller }) => seller !== null) &&
  table(
    [t("Seller"), t("Cards"), t("Cash")],
    sellers.map(({ seller, cards, takings_cents }) => [
      seller ?? t("(no name)"),
      cards,
      money(takings_cents),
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
        el("strong", {}, money(game.takings_cents)),
      ),
      factList([
        [t("Price"), pricesText(game.prices)],
        [t("Cards in play"), `${game.cards_in_play}`],
        [t("Pot"), potText(game)],
      ]),
      sellersTable(game.sellers),
    ]),
  );
