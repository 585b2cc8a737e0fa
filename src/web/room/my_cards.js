// The cards of the name, and those with the numbers, that this phone has picked.
import { button, el, field, fill, form, input, offer, refill, select, submitButton } from "../lib/dom.js";
import { noticing, notify } from "../lib/notice.js";
import { titleOf } from "../lib/parts.js";
import { nameNow, personCalled, recall, remember } from "../lib/settings.js";
import { cardFigure, labelsIn, winsOf } from "../lib/tombola_parts.js";
import { language, t } from "../lib/language.js";
import { isPicked, isSame, keepTyped, mostTyped, readingsOf, typedFor } from "./typed_cards.js";

/** @import { LiveGame } from "../lib/live.js" */
/** @import { Game, View } from "../lib/types.js" */
/** @import { Reading, Typed } from "./typed_cards.js" */

const fewNames = 12;

/** @param {string} text */
const plainly = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {Game} game */
const myName = (game) => nameNow(recall("guest", personCalled("", game)), game);

/** @param {Game} game */
function ownCards(game) {
  const [name, picks] = [myName(game), typedFor(game)];
  return game.cards.filter((card) => card.player === name || picks.some((pick) => isPicked(card, pick)));
}

/** @param {Game} game */
export function myWins(game) {
  const [name, labels] = [myName(game), ownCards(game).map(({ card }) => card)];
  return winsOf(game).filter((win) => win.player === name || labels.includes(win.card ?? ""));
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
  const typed = () => typedFor(live.game);
  const chips = el("div", { class: "actions" });
  const cards = el("div", { class: "cards" });
  const question = el("div", { class: "stack", role: "alert" });
  const names = nameChooser(live, (name, isFinal) => {
    remember("guest", personCalled(name, live.game));
    chooser.open = !isFinal;
    update();
  });

  /** @param {Typed[]} picks */
  function keep(picks) {
    keepTyped(live.game, picks);
    update();
  }

  /**
   * @param {string[]} labels
   * @param {Reading} reading
   */
  function take(labels, { game, cards: found }) {
    fill(question);
    if (!found) return notify(t("For the next game, scan the board again."));
    keep([...typed().filter((pick) => !found.some((card) => isSame(card, pick))), ...found]);
    const unknown = labels.find((label) => !found.some((card) => card.label === label));
    const isForLater = game.id !== live.game.id;
    if (unknown) notify(t("Card {} is not in play in “{}”.", unknown, titleOf(game)));
    else if (isForLater) notify(t("These cards appear here when “{}” starts.", titleOf(game)));
    chooser.open = unknown !== undefined || isForLater;
  }

  /**
   * @param {string[]} labels
   * @param {Reading[]} readings
   * @param {string} text as it was typed
   */
  function askWhichGame(labels, readings, text) {
    const choices = readings.map((each) => button(titleOf(each.game), () => take(labels, each), "plain"));
    fill(
      question,
      el("strong", {}, t("Which game did you buy {} for?", text)),
      el("div", { class: "actions" }, choices),
    );
    question.scrollIntoView({ block: "center" });
  }

  /** @param {Record<string, string>} values */
  async function add({ cards: text = "" }) {
    const labels = await noticing(() => labelsIn(text.toLowerCase(), live.signal));
    if (!labels?.length) return false;
    if (labels.length > mostTyped) return notify(t("A phone shows up to {} cards by number.", mostTyped));
    const readings = await noticing(() => readingsOf(live.game, labels, live.signal));
    if (!readings) return false;
    if (readings.length === 1) take(labels, readings[0]);
    else askWhichGame(labels, readings, text);
    return true;
  }

  /**
   * A card that is out of play has none. It is kept unseen, since an undo may bring it back.
   * @param {Typed} pick
   */
  function chip(pick) {
    const isInPlay = live.game.cards.some((card) => isPicked(card, pick));
    const later = isInPlay ? undefined : live.game.prepared_games.find(({ id }) => id === pick.game);
    const words = later ? `${pick.label} · ${titleOf(later)}` : pick.label;
    const attributes = {
      type: "button",
      class: "plain",
      "aria-label": t("Remove {}", t("Card {}", words)),
      "data-handover": pick.handover,
      onclick: () => keep(typed().filter((other) => !isSame(other, pick))),
    };
    return (isInPlay || later) && el("button", attributes, `${words} ✕`);
  }

  function update() {
    const { game } = live;
    if (myName(game)) remember("guest", personCalled(myName(game), game));
    live.pickCards(
      myName(game),
      typed().map(({ label }) => label),
    );
    names.update(game);
    refill(chips, typed().map(chip));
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
    question,
    chips,
  );
  return { node: el("div", { class: "stack" }, cards, chooser), update };
}
