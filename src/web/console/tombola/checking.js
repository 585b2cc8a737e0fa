// Checking the cards that have called, known or shop-bought, and awarding the prize.
import { call } from "../../lib/api.js";
import { submitButton, useForm } from "../../lib/form.js";
import { useGame } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { joined, lastOf } from "../../lib/lists.js";
import { noticing } from "../../lib/notice.js";
import { prizeName } from "../../lib/prizes.js";
import { labelsIn } from "../../lib/sales.js";
import { cardFigure, cells } from "../../lib/tombola_parts.js";
import { actions, button, hint } from "../../lib/widgets.js";
import { t } from "../../lib/language.js";
import { drawFields, fieldsOf, numbersOf, requestOf } from "../forms.js";
import { verdict } from "../layout.js";
import { rowsOf } from "./rows.js";
import { TieQuestion } from "./tie.js";

/** @typedef {{player: string, numbers: (string | number)[]}} ShopCard */
/** As the server checks a card; a shop-bought one has `numbers` and no grid. @typedef {Holder & {can_claim: boolean, claimable?: string[], disqualified?: boolean, verdict: string, grid?: number[][], numbers?: number[]}} Checked */

/** A slip such as 1-450 must not ask for hundreds of cards. */
const mostVerdicts = 100;

/** @type {(card: ShopCard, game: Game) => Checked} */
function checkShopCard({ player, numbers }, { drawn }) {
  const can_claim = numbers.every((number) => drawn.includes(Number(number)));
  const words = can_claim
    ? t("These numbers are out. See for yourself that they make the prize on the card.")
    : t("Not all these numbers are out.");
  const shown = numbers.filter((number) => typeof number === "number");
  return { card: null, player, can_claim, verdict: joined([player, words], ": "), numbers: shown };
}

/** @type {(checked: Checked, game: Game, live: LiveGame) => Markup} */
function checkedCard(
  { card, player, grid, numbers = [], can_claim, disqualified, verdict: words },
  game,
  live,
) {
  const figure = card && grid && cardFigure({ card, player, grid }, game);
  const question = t(
    "Take card {} out for the rest of the game? A prize that it has just won is decided again.",
    card ?? "",
  );
  const takeOut = () => confirm(question) && live.move({ command: "disqualify", card, if_move: game.move });
  return html`<div>
    ${[verdict(can_claim, words), figure || html`<div class="numbers">${cells(numbers, game)}</div>`]}
    ${figure && !disqualified && button(t("Disqualify card {}", card), takeOut, "quiet")}
  </div>`;
}

/**
 * The open prizes that all the callers have, of those that are meant. Only the server knows it of bought cards.
 * @type {(checked: Checked[], meant: string | undefined, game: Game) => Prize[]}
 */
const prizesInCommon = (checked, meant, game) =>
  game.prizes.filter(
    ({ open, prize }) =>
      open &&
      prize === (meant ?? prize) &&
      checked.every(({ claimable }) => claimable?.includes(prize) ?? true),
  );

/**
 * A shop-bought card needs a name only in a tie.
 * @type {(cards: string[], shop: ShopCard[]) => object}
 */
const claimOf = (cards, shop) =>
  cards.length === 0 && shop.length === 1
    ? { numbers: shop[0].numbers, to: shop[0].player || undefined }
    : { cards, shop: shop.map(({ player, numbers }) => `${player}=${numbers.join(",")}`) };

/** @param {{onTurnedTo: () => void, onAwarded: () => void}} props */
export function Checking({ onTurnedTo, onAwarded }) {
  const { game, live, signal } = useGame();
  const form = useForm();
  const [latest, setLatest] = useState({
    move: 0,
    checked: /** @type {Checked[]} */ ([]),
    claim: {},
    tiedFor: /** @type {Prize | undefined} */ (undefined),
  });
  const dropTie = () => setLatest((old) => ({ ...old, tiedFor: undefined }));
  const hasClaims = game.claims !== null;
  const openPrizes = game.prizes.filter(({ open }) => open).map((each) => [each.prize, prizeName(each)]);
  const ownControls = { shop: false, numbers: false, to: false, winner: false };
  const fields = fieldsOf(game.rules, "claim", {
    cards: { type: "text", required: !hasClaims },
    prize: hasClaims && game.prize_order === "any" && { choices: [["", t("what it has")], ...openPrizes] },
    ...ownControls,
  });
  const shop = rowsOf(form, { member: "shop", label: "", start: [] });

  /** @param {object} claim */
  async function award(claim) {
    if (!(await live.move({ command: "claim", ...claim }))) return;
    form.reset();
    onAwarded();
  }

  /** @param {string} pressed */
  async function check(pressed) {
    const { cards: typed = "", ...others } = requestOf(form, fields);
    const cards = [
      ...new Map((await labelsIn(typed, signal)).map((label) => [label.toLowerCase(), label])).values(),
    ];
    const bought = shop.rows
      .filter((row) => row.join("").trim())
      .map(([player, numbers]) => ({ player: player.trim(), numbers: numbersOf(numbers) }));
    /** @param {string} card */
    const ask = (card) =>
      noticing(() => call(`${live.path}/check?${new URLSearchParams({ card })}`, { signal }));
    const known = (await Promise.all(cards.slice(0, mostVerdicts).map(ask))).filter(Boolean);
    const checked = [...known, ...bought.map((card) => checkShopCard(card, live.game))];
    const good = checked.filter(({ can_claim, card, player }) => can_claim && (card || player));
    const prizes = prizesInCommon(checked, others.prize, live.game);
    const isTie =
      pressed === "claim" && prizes.length === 1 && good.length >= Math.max(2, cards.length + bought.length);
    const claim = { ...others, ...claimOf(cards, bought) };
    setLatest({ move: live.game.move, checked, claim, tiedFor: isTie ? prizes[0] : undefined });
    // Any other claim is for the server to award or refuse.
    if (pressed === "claim" && !isTie) await award(claim);
  }

  const shopRows = shop.rows.map((_, row) =>
    actions(
      shop.cell(row, 0, t("Whose shop-bought card?")),
      shop.cell(row, 1, t("Its numbers, as they are read out")),
    ),
  );
  const claiming = hasClaims && [
    submitButton(t("Award the prize"), "", "claim"),
    button(t("Add a shop-bought card"), shop.addBlank, "quiet"),
  ];
  // A verdict is about one moment of the game.
  const { checked = [], tiedFor = undefined, claim = {} } = latest.move === game.move ? latest : {};
  const settle = (choice = {}) => award({ ...claim, ...choice });
  const hasJustFallen = hasClaims && lastOf(game.wins)?.call === game.drawn.length;
  return html`<section class="panel stack checking" onfocusin=${onTurnedTo}>
    <h2>${t("Check a card")}</h2>
    <form ...${form.sentBy((pressed) => noticing(() => check(pressed)))} onInput=${dropTie}>
      ${drawFields(form, fields)}
      <div class="stack whole">${shopRows}</div>
      ${[submitButton(t("Check")), claiming]}
    </form>
    <div class="stack" role="alert">
      ${tiedFor && html`<${TieQuestion} prize=${tiedFor} tied=${checked} award=${settle} cancel=${dropTie} />`}
    </div>
    <div class="checked" aria-live="polite">${checked.map((each) => checkedCard(each, game, live))}</div>
    ${hasJustFallen && hint(t("Did another card call too? Undo, then award both together."))}
  </section>`;
}
