// The cards of the name, and those with the numbers, that this phone has picked.
import { blankOr, field, shortForm, submitButton, textIn, useForm } from "../lib/form.js";
import { useGame } from "../lib/hooks.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/html.js";
import { noticing, notify } from "../lib/notice.js";
import { titleOf } from "../lib/parts.js";
import { winsOf } from "../lib/prizes.js";
import { labelsIn } from "../lib/sales.js";
import { nameNow, personCalled, recall, remember } from "../lib/settings.js";
import { cardFigure } from "../lib/tombola_parts.js";
import { actions, button, fold, hint, stack } from "../lib/widgets.js";
import { language, t } from "../lib/language.js";
import { dropTyped, isPicked, keepTyped, mostTyped, readingsOf, typedFor } from "./typed_cards.js";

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

/** @param {{onChosen: (isFinal: boolean) => void}} props */
function NameChooser({ onChosen }) {
  const { game } = useGame();
  const form = useForm();
  // Arrow keys change a select at each press, so only a tap is final.
  /** @param {string} name */
  function choose(name, isFinal = matchMedia("(pointer: coarse)").matches) {
    remember("guest", personCalled(name, game));
    onChosen(isFinal);
  }
  const names = [...game.players].sort(new Intl.Collator(language(), { numeric: true }).compare);
  const search = plainly(textIn(form, "search"));
  const words = search.split(/\s+/);
  const fits = names.filter((name) => search && words.every((word) => plainly(name).includes(word)));
  const choices = blankOr(names);
  return stack(
    names.length > fewNames &&
      field(form, { member: "search", label: t("Search the names"), attributes: { type: "search" } }),
    actions(
      fits.slice(0, fewNames).map((name) => button(name, () => choose(name, true), "plain")),
      search && fits.length === 0 && hint(t("Nobody has such a name.")),
    ),
    field(form, { member: "name", label: t("Your name"), choices, start: myName(game), onInput: choose }),
  );
}

/**
 * A card that is out of play has none. It is kept unseen, since an undo may bring it back.
 * @type {(pick: Typed, game: Game) => Markup}
 */
function chip(pick, game) {
  const isInPlay = game.cards.some((card) => isPicked(card, pick));
  const later = isInPlay ? undefined : game.prepared_games.find(({ id }) => id === pick.game);
  const words = later ? `${pick.label} · ${titleOf(later)}` : pick.label;
  const attributes = { "aria-label": t("Remove {}", t("Card {}", words)) };
  return (isInPlay || later) && button(`${words} ✕`, () => dropTyped(game, pick), "plain", attributes);
}

/** @param {{onTaken: (isDone: boolean) => void}} props */
function NumberChooser({ onTaken }) {
  const { game, live, signal } = useGame();
  const form = useForm();
  const [doubt, setDoubt] = useState(
    /** @type {{typed: string, labels: string[], readings: Reading[]} | null} */ (null),
  );
  const question = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void (doubt && question.current?.scrollIntoView({ block: "center" })), [doubt]);

  /** @type {(labels: string[], reading: Reading) => void} */
  function take(labels, { game: meant, cards }) {
    setDoubt(null);
    if (!cards) return notify(t("For the next game, scan the board again."));
    keepTyped(game, cards);
    const unknown = labels.find((label) => !cards.some((card) => card.label === label));
    if (unknown) notify(t("Card {} is not in play in “{}”.", unknown, titleOf(meant)));
    else if (meant.id !== game.id) notify(t("These cards appear here when “{}” starts.", titleOf(meant)));
    onTaken(!unknown && meant.id === game.id);
  }

  async function add() {
    const typed = textIn(form, "cards");
    const labels = await labelsIn(typed.toLowerCase(), signal);
    if (labels.length === 0) return false;
    if (labels.length > mostTyped) return notify(t("A phone shows up to {} cards by number.", mostTyped));
    const readings = await readingsOf(live.game, labels, signal);
    if (readings.length === 1) take(labels, readings[0]);
    else setDoubt({ typed, labels, readings });
    return true;
  }

  const numbers = field(form, { member: "cards", label: t("Or your card numbers") });
  const whichGame = doubt && [
    html`<strong>${t("Which game did you buy {} for?", doubt.typed)}</strong>`,
    actions(
      doubt.readings.map((each) => button(titleOf(each.game), () => take(doubt.labels, each), "plain")),
    ),
  ];
  return [
    shortForm(form, () => noticing(add), numbers, submitButton(t("Add"))),
    html`<div ref=${question} class="stack" role="alert">${whichGame}</div>`,
    actions(typedFor(game).map((pick) => chip(pick, game))),
  ];
}

/** @param {{game: Game}} props */
export function MyCards({ game }) {
  const { live } = useGame();
  const [isOpen, setOpen] = useState(false);
  const [name, labels, cards] = [myName(game), typedFor(game).map(({ label }) => label), ownCards(game)];
  useLayoutEffect(() => {
    // In the next game only the name will do, so the latest one is kept.
    if (name) remember("guest", personCalled(name, game));
    live.pickCards(name, labels);
    if (live.hasPickedCards && cards.length === 0) setOpen(true);
  }, [live.game, name, labels.join()]);
  /** @param {boolean} isDone */
  const closeIf = (isDone) => setOpen(!isDone);
  return stack(
    html`<div class="cards">${cards.map((card) => cardFigure(card, game))}</div>`,
    fold(
      { summary: t("Choose your cards"), kind: "panel", isOpen, setOpen },
      game.players.length > 0 && html`<${NameChooser} onChosen=${closeIf} />`,
      html`<${NumberChooser} onTaken=${closeIf} />`,
    ),
  );
}
