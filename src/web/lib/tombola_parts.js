// What the board, the phones and the console all show of a tombola or a bingo.
import { html } from "./html.js";
import { distinct, joined, lastOf, oneTo } from "./lists.js";
import { goodsOf, holderOf, prizeName, valueOf, winsOf } from "./prizes.js";
import { factList, list } from "./widgets.js";
import { language, t } from "./language.js";

/**
 * A drawn number has a disc, and so differs by more than its colour.
 * @param {number[]} numbers 0 for a blank
 * @param {Game} game
 */
export const cells = (numbers, { drawn }) =>
  numbers.map((number) => {
    if (number === 0) return html`<span class="cell blank" />`;
    if (!drawn.includes(number)) return html`<span class="cell"><b>${number}</b></span>`;
    const kind = number === lastOf(drawn) ? "cell drawn newest" : "cell drawn";
    return html`<span class=${kind} role="img" aria-label=${t("{}, drawn", number)}><b>${number}</b></span>`;
  });

/** @param {Game} game */
export const allNumbers = (game) =>
  html`<div class="numbers" role="group" aria-label=${t("All numbers")}>${cells(oneTo(90), game)}</div>`;

/** @type {(card: Omit<Card, "handover">, game: Game) => Markup} */
export function cardFigure(card, game) {
  const won = winsOf(game).flatMap((win) => (win.card === card.card ? prizeName(win) : []));
  const isOut = game.disqualified.includes(card.card ?? "");
  return html`<figure class=${isOut ? "card disqualified" : "card"}>
    <figcaption>
      ${joined([holderOf(card), isOut && t("disqualified")])}${won.length > 0 && html`<strong>★ ${won.join(", ")}</strong>`}
    </figcaption>
    ${card.grid.map((row) => html`<div class="row">${cells(row, game)}</div>`)}
  </figure>`;
}

/**
 * What tradition adds to a number; empty where it has nothing.
 * @type {(number: number, game: Game, session: Session) => string}
 */
export function sayingFor(number, game, session) {
  if (language() === "it") return session.smorfia[number - 1];
  return language() === "en" && game.rules === "uk" ? session.uk_calls[number - 1] : "";
}

/**
 * The last number with its meaning, the five before it, and the count.
 * @type {(game: Game, session: Session) => Markup}
 */
export function lastCall(game, session) {
  const [last, ...before] = game.drawn.slice(-6).reverse();
  return html`
    <p class="last" title=${t("Last number")} aria-live="assertive" aria-atomic="true">${last ?? "–"}</p>
    <p class="meaning">${last ? sayingFor(last, game, session) : t("Waiting for the first number")}</p>
    <ol class="previous" aria-label=${t("Before that")}>
      ${before.map((number) => html`<li>${number}</li>`)}
    </ol>
    <p class="count">${t("{} of 90", game.drawn.length)}</p>
  `;
}

/**
 * Within a prize, the cards keep their order.
 * @param {Win[]} wins
 */
export function latestFirst(wins) {
  /** @param {Win} win */
  const turnOf = (win) => wins.findIndex(({ prize, call }) => prize === win.prize && call === win.call);
  return [...wins].sort((first, second) => turnOf(second) - turnOf(first));
}

/**
 * The prizes that fell at the last number, the latest first.
 * @param {Game} game
 */
export const freshWins = (game) =>
  game.status === "ended" ? [] : latestFirst(winsOf(game).filter((win) => win.call === game.drawn.length));

/**
 * @param {Win} win
 * @param {unknown} before what is said of it besides its card
 * @param {unknown[]} after
 */
export function winEntry(win, before, ...after) {
  const details = joined([before, win.player && win.card && t("Card {}", win.card), ...after]);
  return html`<span>${win.player ?? holderOf(win)}</span> <small>${details}</small>`;
}

/**
 * The fresh prizes, and some of their winners.
 * @type {(game: Game, first?: number, end?: number) => Markup}
 */
export function cheer(game, first, end) {
  const wins = freshWins(game);
  const prizes = distinct(wins.map(prizeName));
  // Goods are named once, which leaves room for the names of a large tie.
  const goods = joined(distinct(wins.map(goodsOf)), "; ");
  const entries = wins.slice(first, end).map((win) => {
    const byLot = win.tied && t("by lot among {}", win.tied.length);
    const value = joined(
      [valueOf({ ...win, goods: null }, game), win.has_jackpot && t("with the jackpot")],
      ", ",
    );
    return winEntry(win, prizes.length > 1 && prizeName(win), value, byLot);
  });
  const heading = html`<h2>${t("{}!", prizes.join(", "))}</h2>`;
  return [heading, goods && html`<p class="goods">${goods}</p>`, list(entries)];
}

/** With more than this many, only the cards' labels fit. */
const mostNamedInTie = 5;

/** @param {Tie} tie */
export function tiedCards({ prize, tied }) {
  const labels = tied.map(({ card, player }) => card ?? player);
  return html`
    <h2>${prizeName({ prize })}</h2>
    <p class="goods">${t("{} cards tie:", tied.length)}</p>
    ${tied.length <= mostNamedInTie ? list(tied.map(holderOf)) : list(labels, "labels")}
  `;
}

/** @param {Game} game */
export const hasNews = (game) => game.tie !== undefined || freshWins(game).length > 0;

/** @param {Game} game */
export const latestWins = (game) =>
  hasNews(game) && html`<div class="wins">${game.tie ? tiedCards(game.tie) : cheer(game)}</div>`;

/**
 * The start of a hash, for a guest to compare.
 * @param {string} hash
 */
export const inGroups = (hash) => hash.slice(0, 16).replace(/.{4}(?=.)/g, "$& ");

/** @param {Game} game */
export function fairness({ fairness: { commitment, cards_digest, salt, secret } }) {
  const facts = [
    [t("Commitment"), commitment],
    [t("Cards digest"), cards_digest],
    [t("Salt"), salt],
    [t("Secret"), secret],
  ];
  return factList(facts, "fairness");
}
