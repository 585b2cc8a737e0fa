import { el, oneTo, table } from "./dom.js";
import { shortList } from "./parts.js";
import { language, money, t } from "./words.js";

/** @import { Card, Game, Reward, Session, Win } from "./types.js" */

/** @param {Reward} reward */
export const prizeName = ({ prize }) => (prize === "line" || prize === "two_lines" || prize === "full_house" ? t(prize) : prize);

/** @param {Reward & {share_basis_points?: number | null}} reward */
export function valueOf(reward) {
  if (reward.amount_cents !== null) return money(reward.amount_cents);
  return reward.share_basis_points ? `${reward.share_basis_points / 100}%` : (reward.goods ?? "");
}

/** @param {{player: string | null, card: string | null}} holder */
const holderOf = ({ player, card }) => [player, card === null ? !player && t("shopCard") : t("card", card)].filter(Boolean).join(" · ");

/**
 * A drawn number is ringed as well as coloured.
 * @param {number} number 0 for a blank
 * @param {number[]} drawn
 */
function cell(number, drawn) {
  if (number === 0) return el("span", { class: "cell blank" });
  if (!drawn.includes(number)) return el("span", { class: "cell" }, el("b", {}, number));
  const newest = number === drawn.at(-1) ? " newest" : "";
  return el("span", { class: `cell drawn${newest}`, role: "img", "aria-label": t("drawnNumber", number) }, el("b", {}, number));
}

/** @param {Game} game */
export const allNumbers = (game) => el("div", { class: "numbers", role: "group", "aria-label": t("allNumbers") }, oneTo(90).map((number) => cell(number, game.drawn)));

/**
 * @param {Card} card
 * @param {Game} game
 */
export function cardFigure(card, game) {
  const won = game.wins.filter((win) => win.card === card.card).map(prizeName);
  return el(
    "figure",
    { class: "card" },
    el("figcaption", {}, holderOf(card), won.length > 0 && el("strong", {}, `★ ${won.join(", ")}`)),
    card.grid.map((row) => el("div", { class: "row" }, row.map((number) => cell(number, game.drawn)))),
  );
}

/**
 * The last number with its meaning, the five before it, and the count.
 * @param {Game} game
 * @param {Session} session
 */
export function lastCall(game, session) {
  const last = game.drawn.at(-1);
  const meaning = last && language() === "it" ? session.smorfia[last - 1] : "";
  return [
    el("p", { class: "last", title: t("lastNumber") }, last ?? "–"),
    el("p", { class: "meaning" }, last ? meaning : t("waiting")),
    el("ol", { class: "previous", "aria-label": t("previous") }, game.drawn.slice(-6, -1).reverse().map((number) => el("li", {}, number))),
    el("p", { class: "count" }, t("calls", game.drawn.length)),
  ];
}

/** @param {Game} game */
export function openPrize(game) {
  const open = game.prizes.find((prize) => prize.open);
  return open && el("p", { class: "open-prize" }, el("span", {}, t("openPrize")), " ", el("strong", {}, prizeName(open)), " ", el("span", {}, valueOf(open)));
}

/**
 * The prize that fell last, until the next number; the end of the game keeps it up.
 * @param {Game} game
 */
export function latestWins(game) {
  const recent = game.wins.filter((win) => win.call === game.drawn.length);
  if (recent.length === 0) return null;
  const prizes = [...new Set(recent.map(prizeName))];
  const most = 4;
  const shown = recent.length > most ? recent.slice(0, most - 1) : recent;
  /** @param {Win} win */
  const entry = (win) =>
    el("li", {}, el("span", {}, win.player ?? holderOf(win)),
      el("small", {}, [prizes.length > 1 && prizeName(win), win.player && win.card && t("card", win.card), valueOf(win)].filter(Boolean).join(" · ")));
  return el("div", { class: "wins" }, el("h2", {}, `${prizes.join(", ")}!`), el("ul", {}, shown.map(entry)),
    shown.length < recent.length && el("small", {}, t("andMore", recent.length - shown.length)));
}

/** @param {Game} game */
export function prizesTable(game) {
  const wins = [...game.wins];
  const rows = game.prizes.map((prize) => [
    prize.open ? el("strong", {}, `▸ ${prizeName(prize)}`) : prizeName(prize),
    shortList(wins.splice(0, prize.winning_cards).map(holderOf), 10).join(", ") || null,
    valueOf(prize) || null,
  ]);
  return table([t("prize"), t("wonBy"), t("value")], rows, [0, 1]);
}

/** @param {Game} game */
export function payoutsTable(game) {
  const rows = game.payouts.map((owed) => [holderOf(owed), [owed.amount_cents > 0 && money(owed.amount_cents), ...owed.goods].filter(Boolean).join(", ")]);
  return rows.length > 0 && table([t("owed"), t("value")], rows);
}

/** @param {Game} game */
export function fairness({ fairness: { commitment, cards_digest, salt, secret } }) {
  const facts = [[t("commitment"), commitment], [t("digest"), cards_digest], [t("salt"), salt], [t("secret"), secret]];
  return el("dl", { class: "fairness" }, facts.filter(([, value]) => value).map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))));
}

/**
 * The labels in what somebody typed, with each range such as 7-9 spelled out.
 * @param {string} typed
 */
export const labelsIn = (typed) =>
  typed.replace(/(\d)\s*[-–]\s*(?=\d)/g, "$1-").split(/[\s,;]+/).filter(Boolean).flatMap((word) => {
    const [, first, last = first] = /^(\d{1,9})(?:-(\d{1,9}))?$/.exec(word) ?? [];
    const count = Number(last) - Number(first) + 1;
    return count > 0 && count <= 100 ? oneTo(count).map((offset) => `${Number(first) + offset - 1}`) : [word];
  });
