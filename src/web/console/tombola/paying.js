import { call } from "../../lib/api.js";
import { el, hint, refill, table } from "../../lib/dom.js";
import { noticing } from "../../lib/notice.js";
import { outcomeOf, redrawn, titleOf } from "../../lib/parts.js";
import { consoleLink } from "../../lib/settings.js";
import { goodsText, holderOf, prizeName } from "../../lib/tombola_parts.js";
import { money, t } from "../../lib/language.js";
import { reportButtons, resultsButtons } from "../documents.js";
import { panel } from "../layout.js";
import { sellersTable } from "./selling.js";

/** @import { LiveGame } from "../../lib/live.js" */
/** @import { Currency, Game, Seller, View } from "../../lib/types.js" */

/** @typedef {{takings_cents: number, prizes_cents: number}} Sums */
/** @typedef {Sums & {games: (Sums & {id: number, name: string | null, voided: boolean})[], balance_cents: number, unclaimed_cents: number, sellers: Seller[], currency: Currency}} Accounts */

/** The evening's other games send this page no news. */
const timeBetweenLooks = 5000;

/** @param {Game} game */
function payoutsTable(game) {
  const rows = game.payouts.map((owed) => {
    const wins = game.wins.filter(
      (win) => win.player === owed.player && (owed.player !== null || win.card === owed.card),
    );
    const isNameless = owed.player === null && owed.card === null;
    const goods = isNameless
      ? owed.goods
      : wins.map((win) => win.goods && goodsText(win.goods, win.shared_among ?? 1));
    const value = [owed.amount_cents > 0 && money(owed.amount_cents, game.currency), ...goods]
      .filter(Boolean)
      .join(", ");
    return [holderOf(owed), isNameless ? "" : [...new Set(wins.map(prizeName))].join(", "), value || null];
  });
  return rows.length > 0
    ? table([t("Winner"), t("For"), t("Value")], rows, [0, 1])
    : hint(t("Nobody is owed anything."));
}

/** @param {LiveGame} live */
export const payoutsPanel = (live) =>
  panel(
    t("Who is owed what"),
    redrawn(el("div", { class: "stack" }), (game) => [outcomeOf(game), payoutsTable(game)]),
    resultsButtons(live),
  );

/**
 * @param {Accounts} accounts
 * @param {Game["kind"]} kind
 */
function accountsParts(accounts, kind) {
  const { currency } = accounts;
  /** @param {Sums} sums */
  const amounts = ({ takings_cents, prizes_cents }) => [
    money(takings_cents, currency),
    money(prizes_cents, currency),
  ];
  const games = accounts.games.map((game) => [
    el(
      "span",
      {},
      el("a", { href: consoleLink({ game: game.id }) }, titleOf({ ...game, kind })),
      game.voided && ` (${t("voided")})`,
    ),
    ...amounts(game),
  ]);
  return [
    el(
      "div",
      { class: "with-total" },
      table([t("Game"), t("Takings"), t("Prizes")], [...games, [t("Total"), ...amounts(accounts)]]),
    ),
    el(
      "p",
      { class: "cash" },
      el("small", {}, t("Balance")),
      el("strong", {}, money(accounts.balance_cents, currency)),
    ),
    accounts.unclaimed_cents > 0 &&
      hint(
        t(
          "The balance includes {} that the cartellone won without a holder.",
          money(accounts.unclaimed_cents, currency),
        ),
      ),
    sellersTable(accounts),
  ];
}

/**
 * @param {LiveGame} live
 * @returns {View}
 */
export function eveningPanel(live) {
  const { signal } = live;
  const route = `${live.path}/evening`;
  const shown = el("div", { class: "stack" });
  let isAsking = false;

  async function look() {
    if (isAsking || !shown.isConnected || document.hidden) return;
    isAsking = true;
    const { move } = live.game;
    const accounts = await noticing(() => call(route, { signal }));
    isAsking = false;
    if (accounts) refill(shown, accountsParts(accounts, live.game.kind));
    if (accounts && live.game.move !== move) look();
  }
  const timer = setInterval(look, timeBetweenLooks);
  signal.addEventListener("abort", () => clearInterval(timer));

  const minutes = {
    title: t("Minutes"),
    printLabel: t("Print the minutes"),
    fileName: `evening-${live.game.id}`,
    route,
  };
  return { node: panel(t("The whole evening"), shown, reportButtons(minutes, signal)).node, update: look };
}
