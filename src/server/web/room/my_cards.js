// The cards of the name, and those with the numbers, that this phone has picked.
import { button, el, field, fill, form, input, offer, refill, select, submitButton } from "../lib/dom.js";
import { noticing, notify } from "../lib/notice.js";
import { nameNow, personCalled, recall, remember } from "../lib/settings.js";
import { cardFigure, freshWins, labelsIn } from "../lib/tombola_parts.js";
import { language, t } from "../lib/language.js";

/** @import { LiveGame } from "../lib/live.js" */
/** @import { Card, Game, View } from "../lib/types.js" */

/** A card's label, and the game's id and move at which it was typed. @typedef {{label: string, game: number, move: number}} Typed */

const mostTyped = 200;
const fewNames = 12;

/** @param {string} text */
const plainly = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {Game} game */
const myName = (game) => nameNow(recall("guest", personCalled("", game)), game);

/** @param {Game} game */
const keyOfTyped = (game) => `typed cards ${game.lineage}`;

/** @param {Game} game */
const typedFor = (game) => recall(keyOfTyped(game), /** @type {Typed[]} */ ([]));

/**
 * A card that has gone back into the stock is no longer this guest's, even if it has been sold again.
 * @param {Card} card
 * @param {Typed} pick
 */
const isPicked = ({ card, since }, pick) => card.toLowerCase() === pick.label && since <= pick.game;

/** @param {Game} game */
function ownCards(game) {
  const [name, picks] = [myName(game), typedFor(game)];
  return game.cards.filter((card) => card.player === name || picks.some((pick) => isPicked(card, pick)));
}

/** @param {Game} game */
export function myWins(game) {
  const [name, labels] = [myName(game), ownCards(game).map(({ card }) => card)];
  return (game.drawn.length > 0 ? game.wins : freshWins(game)).filter(
    (win) => !game.voided && (win.player === name || labels.includes(win.card ?? "")),
  );
}

/**
 * @param {LiveGame} live
 * @param {(name: string, isFinal: boolean) => void} choose
 * @returns {View}
 */
function nameChooser(live, choose) {
  const names = select("name", []);
  const search = input("search", { type: "search" });
  const found = el("div", { class: "actions" });
  const searchField = field(t("Search the names"), search);
  // Arrow keys change a select at each press, so only a tap is final.
  names.onchange = () => choose(names.value, matchMedia("(pointer: coarse)").matches);
  const sorted = () => [...live.game.players].sort(new Intl.Collator(language(), { numeric: true }).compare);
  search.oninput = () => {
    const words = plainly(search.value).split(/\s+/).filter(Boolean);
    const fits = sorted().filter(
      (name) => words.length > 0 && words.every((word) => plainly(name).includes(word)),
    );
    fill(
      found,
      fits.slice(0, fewNames).map((name) => button(name, () => choose(name, true), "plain")),
      words.length > 0 && fits.length === 0 && el("p", { class: "hint" }, t("Nobody has such a name.")),
    );
  };
  const node = el("div", { class: "stack" }, searchField, found, field(t("Your name"), names));
  return {
    node,
    update(game) {
      node.hidden = game.players.length === 0;
      searchField.hidden = game.players.length <= fewNames;
      offer(names, ["", ...sorted()]);
      names.value = myName(game);
    },
  };
}

/**
 * @param {LiveGame} live
 * @returns {View}
 */
export function myCards(live) {
  const key = keyOfTyped(live.game);
  const typed = () => typedFor(live.game);
  /** Those that the server has yet to answer for. @type {Set<string>} */
  const justTyped = new Set();
  const chips = el("div", { class: "actions" });
  const cards = el("div", { class: "cards" });
  const names = nameChooser(live, (name, isFinal) => {
    remember("guest", personCalled(name, live.game));
    chooser.open = !isFinal;
    update();
  });

  /** @param {Typed[]} picks */
  function keep(picks) {
    remember(key, picks);
    update();
  }

  /** @param {Record<string, string>} values */
  async function add({ cards: text = "" }) {
    const labels = await noticing(() => labelsIn(text.toLowerCase(), live.signal));
    if (!labels) return false;
    const others = typed().filter(({ label }) => !labels.includes(label));
    if (labels.length > mostTyped) return notify(t("A phone shows up to {} cards by number.", mostTyped));
    for (const label of labels) justTyped.add(label);
    const { id, move } = live.game;
    keep([...others, ...labels.map((label) => ({ label, game: id, move }))].slice(-mostTyped));
    return true;
  }

  /** @param {Typed} pick */
  const isInPlay = (pick) => live.game.cards.some((card) => isPicked(card, pick));

  /** One that is merely out of play stays, unseen, since an undo may bring it back. */
  function dropLostCards() {
    const { id, cards: inPlay } = live.game;
    const unknown = typed().filter((pick) => justTyped.has(pick.label) && !isInPlay(pick));
    if (unknown.length > 0) notify(t("Card {} is not in play.", unknown[0].label));
    if (justTyped.size > 0) chooser.open = unknown.length > 0;
    justTyped.clear();
    /** @param {Typed} pick */
    const isResold = (pick) =>
      pick.game === id && inPlay.some((card) => isPicked(card, pick) && card.move > pick.move);
    remember(
      key,
      typed().filter((pick) => !isResold(pick) && !unknown.some(({ label }) => label === pick.label)),
    );
  }

  /** @param {Typed} pick */
  const chip = ({ label }) =>
    el(
      "button",
      {
        type: "button",
        class: "plain",
        "aria-label": t("Remove {}", t("Card {}", label)),
        onclick: () => keep(typed().filter((other) => other.label !== label)),
      },
      `${label} ✕`,
    );

  const ask = () =>
    live.pickCards(
      myName(live.game),
      typed().map(({ label }) => label),
    );

  function update() {
    const { game } = live;
    if (myName(game)) remember("guest", personCalled(myName(game), game));
    ask();
    if (live.hasPickedCards) dropLostCards();
    ask();
    names.update(game);
    refill(chips, typed().filter(isInPlay).map(chip));
    refill(
      cards,
      ownCards(game).map((card) => cardFigure(card, game)),
    );
    if (live.hasPickedCards && cards.childElementCount === 0) chooser.open = true;
  }

  const chooser = el(
    "details",
    { class: "panel" },
    el("summary", {}, t("Choose your cards")),
    names.node,
    form(add, field(t("Or your card numbers"), input("cards")), submitButton(t("Add"))),
    chips,
  );
  return { node: el("div", { class: "stack" }, cards, chooser), update };
}
