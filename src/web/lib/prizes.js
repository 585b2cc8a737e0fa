// The prizes of a tombola or a bingo: their names, values and patterns, and which are gone.
import { html } from "./html.js";
import { joined } from "./lists.js";
import { money, plural, t } from "./language.js";

/** @param {{prize: string}} reward */
export function prizeName({ prize }) {
  const names = new Map(
    Object.entries({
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
      early_five: t("early five"),
      top_line: t("top line"),
      middle_line: t("middle line"),
      bottom_line: t("bottom line"),
      corners: t("corners"),
      star: t("star"),
      quine: t("quine"),
      double_quine: t("double quine"),
      carton_plein: t("carton plein"),
      linea: t("línea"),
    }),
  );
  return names.get(prize) ?? prize.replace(/_/g, " ");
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

/** @param {string} shape such as 11111/00000/00000:2 */
export function partsOf(shape) {
  const [rows, needed = ""] = shape.split(":");
  return { counts: [...rows.replace(/\//g, "")].map((digit) => digit === "1"), needed };
}

const mostShapesDrawn = 3;

/**
 * A card's 15 numbers, with those filled in that count. Where any few of them will do, it says how many.
 * @param {Prize} prize
 */
function picture({ shapes = [] }) {
  const drawn = shapes.slice(0, mostShapesDrawn).map((shape) => {
    const { counts, needed } = partsOf(shape);
    const dots = counts.map((isMeant) => html`<i class=${isMeant ? "on" : ""} />`);
    return html`<span class="shape" data-needed=${needed || undefined}>${dots}</span>`;
  });
  const more = shapes.length > mostShapesDrawn && `+${shapes.length - mostShapesDrawn}`;
  return html`<span class=${shapes.length > 1 ? "pattern several" : "pattern"} aria-hidden="true"
    >${drawn}${more}</span
  >`;
}

/** @param {Game} game */
export function openPrize(game) {
  const open = game.prizes.filter((prize) => prize.open);
  if (open.length === 0 || game.voided) return null;
  if (open.length > 1)
    return html`<p class="open-prize">${t("Open prizes: {}", open.map(prizeName).join(", "))}</p>`;
  const words = [
    `${t("Playing for")} `,
    html`<strong>${prizeName(open[0])}</strong>`,
    ` ${valueOf(open[0], game)}`,
  ];
  return html`<p class="open-prize">${[words, picture(open[0])]}</p>`;
}

/** @param {Game} game */
export function jackpotLine({ jackpot, drawn, status, voided, currency }) {
  if (!jackpot || voided) return null;
  if (jackpot.provisional)
    return html`<p class="jackpot">${t("The jackpot is fixed with the first number.")}</p>`;
  const left = jackpot.within - drawn.length;
  const isLost = !jackpot.won && (left < 0 || status !== "playing");
  const toGo = left === 0 ? t("This is its last call.") : plural("{} call to go.", "{} calls to go.", left);
  const figures = t("Jackpot: {} up to call {}.", money(jackpot.amount_cents, currency), jackpot.within);
  const outcome = jackpot.won ? t("It is won.") : isLost ? t("It is not won.") : drawn.length > 0 && toGo;
  return html`<p class=${isLost ? "jackpot lost" : "jackpot"}>${figures} <b>${outcome}</b></p>`;
}

/**
 * Who has won each prize. Without their steps, the wins are in the order of the prizes.
 * @param {Game} game
 */
function winnersByPrize(game) {
  const wins = [...winsOf(game)];
  return game.prizes.map((prize, at) => {
    const own = wins[0]?.step
      ? wins.filter(({ step }) => step === at + 1)
      : wins.splice(0, prize.winning_cards);
    return own.map(holderOf).join("; ");
  });
}

/** @param {Game} game */
export function prizeList(game) {
  const winners = winnersByPrize(game);
  const entries = game.prizes.map((prize, at) => {
    const isOpen = prize.open && !game.voided;
    const name = html`<strong
      >${`${isOpen ? "▸ " : ""}${prizeName(prize)}`}${isOpen && picture(prize)}</strong
    >`;
    return html`
      <dt>${name}${valueOf({ ...prize, shared_among: prize.winning_cards }, game)}</dt>
      <dd>${winners[at]}</dd>
    `;
  });
  return html`<dl class="prize-list">${entries}</dl>`;
}

/**
 * Where several prizes are open at once: each with its picture, and its value or else who has taken it.
 * @type {(game: Game, first?: number, end?: number) => Markup}
 */
export function prizeTiles(game, first, end) {
  const winners = winnersByPrize(game);
  const tiles = game.prizes.map((prize, at) => {
    const kind = winners[at] ? "gone" : prize.open ? "" : "later";
    const words = [
      html`<strong>${prizeName(prize)}</strong>`,
      html`<small>${winners[at] || valueOf(prize, game)}</small>`,
    ];
    return html`<li class=${kind}>
      ${picture(prize)}
      <div>${words}</div>
    </li>`;
  });
  return html`<ul class="prize-tiles" children=${tiles.slice(first, end)} />`;
}
