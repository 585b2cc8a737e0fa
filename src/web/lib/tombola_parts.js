import { call } from "./api.js";
import { el, lastOf, oneTo } from "./dom.js";
import { language, money, t } from "./language.js";

/** @import { Card, Game, Reward, Session, Tie, Win } from "./types.js" */

/** @param {{prize: string}} reward */
export function prizeName({ prize }) {
  /** @type {Record<string, string>} */
  const names = {
    ambo: t("ambo"),
    terna: t("terna"),
    quaterna: t("quaterna"),
    cinquina: t("cinquina"),
    line: t("line"),
    decina: t("decina"),
    two_lines: t("two lines"),
    tombola: t("tombola"),
    bingo: t("bingo"),
    full_house: t("full house"),
    tombolino: t("tombolino"),
  };
  return names[prize] ?? prize;
}

/**
 * @param {string} goods
 * @param {number} among
 */
export const goodsText = (goods, among) => (among > 1 ? t("{} (shared among {})", goods, among) : goods);

/**
 * @param {Reward & {share_basis_points?: number | null, shared_among?: number}} reward
 * @param {Game} game
 */
export function valueOf({ amount_cents, goods, share_basis_points, shared_among = 1 }, { currency }) {
  const share = share_basis_points && `${share_basis_points / 100}%`;
  return [
    amount_cents === null ? share : money(amount_cents, currency),
    goods && goodsText(goods, shared_among),
  ]
    .filter(Boolean)
    .join(" + ");
}

/**
 * Nobody has won anything in a voided game.
 * @param {Game} game
 */
export const winsOf = (game) => (game.voided ? [] : game.wins);

/** @param {{player: string | null, card: string | null}} holder */
export const holderOf = ({ player, card }) =>
  [player, card === null ? !player && t("Shop-bought card") : t("Card {}", card)].filter(Boolean).join(" · ");

/**
 * A drawn number is ringed as well as coloured.
 * @param {number} number 0 for a blank
 * @param {number[]} drawn
 */
export function cell(number, drawn) {
  if (number === 0) return el("span", { class: "cell blank" });
  if (!drawn.includes(number)) return el("span", { class: "cell" }, el("b", {}, number));
  const newest = number === lastOf(drawn) ? " newest" : "";
  return el(
    "span",
    { class: `cell drawn${newest}`, role: "img", "aria-label": t("{}, drawn", number) },
    el("b", {}, number),
  );
}

/** @param {Game} game */
export const allNumbers = (game) =>
  el(
    "div",
    { class: "numbers", role: "group", "aria-label": t("All numbers") },
    oneTo(90).map((number) => cell(number, game.drawn)),
  );

/**
 * @param {Omit<Card, "handover">} card
 * @param {Game} game
 */
export function cardFigure(card, game) {
  const won = winsOf(game)
    .filter((win) => win.card === card.card)
    .map(prizeName);
  return el(
    "figure",
    { class: "card" },
    el("figcaption", {}, holderOf(card), won.length > 0 && el("strong", {}, `★ ${won.join(", ")}`)),
    card.grid.map((row) =>
      el(
        "div",
        { class: "row" },
        row.map((number) => cell(number, game.drawn)),
      ),
    ),
  );
}

/**
 * What tradition adds to a number; empty where it has nothing.
 * @param {number} number
 * @param {Game} game
 * @param {Session} session
 */
export function sayingFor(number, game, session) {
  if (language() === "it") return session.smorfia[number - 1];
  return language() === "en" && game.rules === "uk" ? session.uk_calls[number - 1] : "";
}

/**
 * The last number with its meaning, the five before it, and the count.
 * @param {Game} game
 * @param {Session} session
 */
export function lastCall(game, session) {
  const last = lastOf(game.drawn);
  return [
    el("p", { class: "last", title: t("Last number") }, last ?? "–"),
    el("p", { class: "meaning" }, last ? sayingFor(last, game, session) : t("Waiting for the first number")),
    el(
      "ol",
      { class: "previous", "aria-label": t("Before that") },
      game.drawn
        .slice(-6, -1)
        .reverse()
        .map((number) => el("li", {}, number)),
    ),
    el("p", { class: "count" }, t("{} of 90", game.drawn.length)),
  ];
}

/** @param {Game} game */
export function openPrize(game) {
  if (game.voided) return null;
  const open = game.prizes.find((prize) => prize.open);
  return (
    open &&
    el(
      "p",
      { class: "open-prize" },
      el("span", {}, t("Playing for")),
      " ",
      el("strong", {}, prizeName(open)),
      " ",
      el("span", {}, valueOf(open, game)),
    )
  );
}

/**
 * The prizes that fell at the last number, the latest first.
 * @param {Game} game
 */
export function freshWins(game) {
  if (game.status === "ended") return [];
  return latestFirst(winsOf(game).filter((win) => win.call === game.drawn.length));
}

/**
 * Within a prize, the cards keep their order.
 * @param {Win[]} wins
 */
export const latestFirst = (wins) =>
  wins
    .map((win) => ({
      win,
      prize: wins.findIndex((other) => other.prize === win.prize && other.call === win.call),
    }))
    .sort((first, second) => second.prize - first.prize)
    .map(({ win }) => win);

/**
 * @param {Win} win
 * @param {(string | false)[]} before what is said of it besides its card
 * @param {(string | false)[]} [after]
 */
export const winEntry = (win, before, after = []) =>
  el(
    "li",
    {},
    el("span", {}, win.player ?? holderOf(win)),
    " ",
    el(
      "small",
      {},
      [...before, win.player && win.card && t("Card {}", win.card), ...after].filter(Boolean).join(" · "),
    ),
  );

/**
 * The fresh prizes, and some of their winners.
 * @param {Game} game
 * @param {number} [first]
 * @param {number} [end]
 */
export function cheer(game, first, end) {
  const wins = freshWins(game);
  const prizes = [...new Set(wins.map(prizeName))];
  if (wins.length === 0) return [];
  // Goods are named once, which leaves room for the names of a large tie.
  const goods = new Set(wins.map((win) => valueOf({ ...win, amount_cents: null }, game)).filter(Boolean));
  /** @param {Win} win */
  const entry = (win) =>
    winEntry(
      win,
      [prizes.length > 1 && prizeName(win)],
      [valueOf({ ...win, goods: null }, game), !!win.tied && t("by lot among {}", win.tied.length)],
    );
  return [
    el("h2", {}, t("{}!", prizes.join(", "))),
    goods.size > 0 && el("p", { class: "goods" }, [...goods].join("; ")),
    el("ul", {}, wins.slice(first, end).map(entry)),
  ];
}

/** With more than this many, only the cards' labels fit. */
const mostNamedInTie = 5;

/** @param {Tie} tie */
export const tiedCards = (tie) => [
  el("h2", {}, prizeName(tie)),
  el("p", { class: "goods" }, t("{} cards tie:", tie.tied.length)),
  tie.tied.length <= mostNamedInTie
    ? el(
        "ul",
        {},
        tie.tied.map((holder) => el("li", {}, holderOf(holder))),
      )
    : el(
        "ul",
        { class: "labels" },
        tie.tied.map(({ card, player }) => el("li", {}, card ?? player)),
      ),
];

/** @param {Game} game */
export const hasNews = (game) => game.tie !== undefined || freshWins(game).length > 0;

/** @param {Game} game */
export const latestWins = (game) =>
  hasNews(game) && el("div", { class: "wins" }, game.tie ? tiedCards(game.tie) : cheer(game));

/** @param {Game} game */
export function prizeList(game) {
  const wins = [...winsOf(game)];
  const entries = game.prizes.map((prize) => [
    el(
      "dt",
      {},
      el("strong", {}, `${prize.open && !game.voided ? "▸ " : ""}${prizeName(prize)}`),
      valueOf({ ...prize, shared_among: prize.winning_cards }, game),
    ),
    el("dd", {}, wins.splice(0, prize.winning_cards).map(holderOf).join("; ")),
  ]);
  return el("dl", { class: "prize-list" }, entries.flat());
}

/** @param {Game} game */
export function fairness({ fairness: { commitment, cards_digest, salt, secret } }) {
  const facts = [
    [t("Commitment"), commitment],
    [t("Cards digest"), cards_digest],
    [t("Salt"), salt],
    [t("Secret"), secret],
  ];
  return el(
    "dl",
    { class: "fairness" },
    facts
      .filter(([, value]) => value)
      .map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))),
  );
}

/**
 * The labels in what somebody typed. The server spells out each range such as 7-9, or refuses it.
 * @param {string} typed
 * @param {AbortSignal} signal
 * @returns {Promise<string[]>}
 */
export const labelsIn = (typed, signal) => call(`cards/labels?${new URLSearchParams({ typed })}`, { signal });
