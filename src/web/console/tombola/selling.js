// The step of selling: the host's own sales, the players and the till.
import { shortForm, submitButton, textIn, useForm } from "../../lib/form.js";
import { useGame } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { isRunning, titleOf } from "../../lib/parts.js";
import { byCount, pricesText, quoteFor } from "../../lib/sales.js";
import { factList, fold, folded, hint, panel, table } from "../../lib/widgets.js";
import { money, t } from "../../lib/language.js";
import { drawFields, fieldsOf, longForm, requestOf } from "../forms.js";
import { RenameInGame } from "../renaming.js";
import { Undo } from "../undo.js";
import { potText } from "./preparing.js";
import { useReceipts } from "./receipts.js";

/** @import { Receipts } from "./receipts.js" */

/** @param {Game} game */
const isDrawOpen = (game) => game.fairness.salt !== null;

/** @param {{receipts: Receipts, isByCount?: boolean}} props */
function SaleForm({ receipts, isByCount = false }) {
  const { game } = useGame();
  const form = useForm();
  // The same person most likely makes the next sale.
  const [seller, setSeller] = useState("");
  const fields = fieldsOf(game.rules, "sell", {
    cards: !isByCount && { type: "text", required: true, attributes: { autofocus: true } },
    count: isByCount && { required: true, attributes: { min: 1 } },
    by: { start: seller, isAlwaysSent: true, sentAs: (name) => name.trim() || undefined },
    late: isDrawOpen(game),
  });
  const ofUnsell = fieldsOf(game.rules, "unsell", { cards: false, count: false, by: false });
  /** @param {string} command */
  function sellOrUnsell(command) {
    const request = requestOf(form, fields);
    const which = isByCount ? byCount(request.count) : { typed: textIn(form, "cards") };
    setSeller(request.by ?? "");
    form.focus(isByCount ? "count" : "cards");
    // Only the seller tells one sale by count from another.
    const by = isByCount ? request.by : undefined;
    if (command === "unsell")
      return receipts.sellOrUnsell({ command, ...which, cents: null }, { ...requestOf(form, ofUnsell), by });
    const quote = isByCount ? (game.costs[request.count - 1] ?? null) : quoteFor(which.typed, game.costs);
    return receipts.sellOrUnsell(
      { command: "sell", ...which, to: request.to, cents: request.paid ? null : quote },
      request,
    );
  }
  const buttons = [submitButton(t("Sell"), "", "sell"), submitButton(t("Cancel sale"), "plain", "unsell")];
  return longForm(
    form,
    sellOrUnsell,
    [...fields, ...ofUnsell],
    html`<div class="actions whole">${buttons}</div>`,
  );
}

/** @param {{receipts: Receipts}} props */
function JoinForm({ receipts }) {
  const { game } = useGame();
  const form = useForm();
  const cards = { placeholder: game.stock > 0 ? "0" : "1" };
  const fields = fieldsOf(game.rules, "join", { cards, late: isDrawOpen(game) });
  const join = () => receipts.join(requestOf(form, fields));
  return shortForm(form, join, drawFields(form, fields), submitButton(t("Add player")));
}

/** @param {Game} game */
function whereSalesGo(game) {
  if (game.next_game?.waits)
    return t("“{}” is prepared. To sell for that game, go on to it.", titleOf(game.next_game));
  if (!isRunning(game)) return t("This game is over.");
  return isDrawOpen(game) && t("The draw is open. A card that comes in now plays from the next number on.");
}

export function Sales() {
  const { game } = useGame();
  const receipts = useReceipts();
  const [selling, joining] = [SaleForm, JoinForm].map((Part) => html`<${Part} receipts=${receipts} />`);
  const isOpen = game.stock === 0 && game.prices.length > 0;
  const counting =
    game.claims !== null &&
    fold(
      { summary: t("Sell bought cards or books"), isOpen },
      html`<${SaleForm} receipts=${receipts} isByCount />`,
    );
  const forms =
    game.stock > 0
      ? [selling, receipts.shown, counting, folded(t("Deal cards to a player's phone"), joining)]
      : [joining, counting, receipts.shown];
  const undo = html`<${Undo} isShared onPress=${receipts.clear} />`;
  return panel(t("Selling cards"), hint(whereSalesGo(game)), isRunning(game) && [forms, undo]);
}

/** @param {Game} game */
export function playersPanel({ holders, players }) {
  const rows = holders.map(({ player, cards }) => [player ?? t("(no name)"), cards]);
  const all = html`<div class="long-list">${table([t("Player"), t("Cards")], rows, [0, 1])}</div>`;
  const renaming = players.length > 0 && folded(t("Correct a name"), html`<${RenameInGame} />`);
  return panel("", folded(t("Who has which cards"), all), renaming);
}

/** @param {Pick<Game, "sellers" | "currency">} till */
export function sellersTable({ sellers, currency }) {
  const rows = sellers.map((each) => [
    each.seller ?? t("(no name)"),
    each.cards,
    money(each.takings_cents, currency),
  ]);
  return sellers.some(({ seller }) => seller !== null) && table([t("Seller"), t("Cards"), t("Cash")], rows);
}

/** @type {(label: string, amount: string) => Markup} */
export const cash = (label, amount) =>
  html`<p class="cash"><small>${label}</small><strong>${amount}</strong></p>`;

/** @param {Game} game */
export const tillPanel = (game) =>
  panel(
    t("The till"),
    cash(t("Takings of this game"), money(game.takings_cents, game.currency)),
    factList([
      [t("Price"), pricesText(game.prices, game.currency)],
      [t("Cards in play"), `${game.cards_in_play}`],
      [t("Sold by count"), game.sold_by_count > 0 && `${game.sold_by_count}`],
      [t("Pot"), potText(game)],
    ]),
    sellersTable(game),
    game.voided && hint(t("This game is voided. “Pay out” has the takings that still count.")),
  );
