// Checking the cards that have called, known or shop-bought, and awarding the prize.
import { call } from "../../lib/api.js";
import { submitButton, useForm } from "../../lib/form.js";
import { useGame } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { joined, lastOf } from "../../lib/lists.js";
import { noticing } from "../../lib/notice.js";
import { labelsIn } from "../../lib/sales.js";
import { cardFigure, cells } from "../../lib/tombola_parts.js";
import { actions, button, hint } from "../../lib/widgets.js";
import { t } from "../../lib/language.js";
import { drawFields, fieldsOf, numbersOf, requestOf } from "../forms.js";
import { verdict } from "../layout.js";
import { rowsOf } from "./rows.js";
import { TieQuestion } from "./tie.js";

/** @typedef {{player: string, numbers: (string | number)[]}} ShopCard */
/** As the server checks a card; a shop-bought one has `numbers` and no grid. @typedef {Holder & {can_claim: boolean, verdict: string, grid?: number[][], numbers?: number[]}} Checked */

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

/** @type {(checked: Checked, game: Game) => Markup} */
function checkedCard({ card, player, grid, numbers = [], can_claim, verdict: words }, game) {
  const figure = card && grid && cardFigure({ card, player, grid }, game);
  return html`<div>
    ${[verdict(can_claim, words), figure || html`<div class="numbers">${cells(numbers, game)}</div>`]}
  </div>`;
}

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
    isTie: false,
  });
  const dropTie = () => setLatest((old) => ({ ...old, isTie: false }));
  const hasClaims = game.claims !== null;
  const ownControls = { shop: false, numbers: false, to: false, winner: false };
  const fields = fieldsOf(game.rules, "claim", {
    cards: { type: "text", required: !hasClaims },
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
    const cards = await labelsIn(typed, signal);
    const bought = shop.rows
      .filter((row) => row.join("").trim())
      .map(([player, numbers]) => ({ player: player.trim(), numbers: numbersOf(numbers) }));
    /** @param {string} card */
    const ask = (card) =>
      noticing(() => call(`${live.path}/check?${new URLSearchParams({ card })}`, { signal }));
    const known = (await Promise.all(cards.slice(0, mostVerdicts).map(ask))).filter(Boolean);
    const checked = [...known, ...bought.map((card) => checkShopCard(card, live.game))];
    const good = checked.filter(({ can_claim, card, player }) => can_claim && (card || player));
    const isTie = pressed === "claim" && good.length >= Math.max(2, cards.length + bought.length);
    const claim = { ...others, ...claimOf(cards, bought) };
    setLatest({ move: live.game.move, checked, claim, isTie });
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
  const { checked = [], isTie = false, claim = {} } = latest.move === game.move ? latest : {};
  const settle = (choice = {}) => award({ ...claim, ...choice });
  const hasJustFallen = hasClaims && lastOf(game.wins)?.call === game.drawn.length;
  return html`<section class="panel stack" onfocusin=${onTurnedTo}>
    <h2>${t("Check a card")}</h2>
    <form ...${form.sentBy((pressed) => noticing(() => check(pressed)))} onInput=${dropTie}>
      ${drawFields(form, fields)}
      <div class="stack whole">${shopRows}</div>
      ${[submitButton(t("Check")), claiming]}
    </form>
    <div class="stack" role="alert">
      ${isTie && html`<${TieQuestion} tied=${checked} award=${settle} cancel=${dropTie} />`}
    </div>
    <div class="stack" aria-live="polite">${checked.map((each) => checkedCard(each, game))}</div>
    ${hasJustFallen && hint(t("Did another card call too? Undo, then award both together."))}
  </section>`;
}
