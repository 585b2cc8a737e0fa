// What the board, the phones and the console all show of a tombola or a bingo.
import { html } from "./html.js";
import { distinct, joined, lastOf, oneTo } from "./lists.js";
import { factList, list } from "./widgets.js";
import { language, money, t } from "./language.js";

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

/** @param {number} basisPoints */
export const percent = (basisPoints) => `${basisPoints / 100}%`;

/** @param {{goods: string | null, shared_among?: number}} reward */
export const goodsOf = ({ goods, shared_among = 1 }) =>
  goods && shared_among > 1 ? t("{} (shared among {})", goods, shared_among) : goods;

/** @type {(reward: Reward & {share_basis_points?: number | null, shared_among?: number}, game: Game) => string} */
export function valueOf(reward, { currency }) {
  const { amount_cents: cents, share_basis_points: share } = reward;
  return joined([cents === null ? share && percent(share) : money(cents, currency), goodsOf(reward)], " + ");
}

/**
 * Nobody has won anything in a voided game.
 * @param {Game} game
 */
export const winsOf = (game) => (game.voided ? [] : game.wins);

/** @param {Holder} holder */
export const holderOf = ({ player, card }) =>
  joined([player, card === null ? !player && t("Shop-bought card") : t("Card {}", card)]);

/**
 * A drawn number is ringed as well as coloured.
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
  return html`<figure class="card">
    <figcaption>${holderOf(card)}${won.length > 0 && html`<strong>★ ${won.join(", ")}</strong>`}</figcaption>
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
    <p class="last" title=${t("Last number")}>${last ?? "–"}</p>
    <p class="meaning">${last ? sayingFor(last, game, session) : t("Waiting for the first number")}</p>
    <ol class="previous" aria-label=${t("Before that")}>
      ${before.map((number) => html`<li>${number}</li>`)}
    </ol>
    <p class="count">${t("{} of 90", game.drawn.length)}</p>
  `;
}

/** @param {Game} game */
export function openPrize(game) {
  const open = game.prizes.find((prize) => prize.open);
  if (!open || game.voided) return null;
  const words = [
    `${t("Playing for")} `,
    html`<strong>${prizeName(open)}</strong>`,
    ` ${valueOf(open, game)}`,
  ];
  return html`<p class="open-prize">${words}</p>`;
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
    return winEntry(win, prizes.length > 1 && prizeName(win), valueOf({ ...win, goods: null }, game), byLot);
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

/** @param {Game} game */
export function prizeList(game) {
  const wins = [...winsOf(game)];
  const entries = game.prizes.map((prize) => {
    const name = `${prize.open && !game.voided ? "▸ " : ""}${prizeName(prize)}`;
    return html`
      <dt><strong>${name}</strong>${valueOf({ ...prize, shared_among: prize.winning_cards }, game)}</dt>
      <dd>${wins.splice(0, prize.winning_cards).map(holderOf).join("; ")}</dd>
    `;
  });
  return html`<dl class="prize-list">${entries}</dl>`;
}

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
