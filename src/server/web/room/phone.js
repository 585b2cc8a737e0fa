import { el, field, fill, form, input, offer, select, submitButton } from "../lib/dom.js";
import { leaderboard, nextUp, scorecards } from "../lib/minigolf_parts.js";
import { noticing, notify } from "../lib/notice.js";
import { languageLinks } from "../lib/page.js";
import { group, isRunning, outcomeOf, redrawn, titleOf } from "../lib/parts.js";
import { scoring } from "../lib/scoring.js";
import { linkWith, recall, recallPlayers, remember } from "../lib/settings.js";
import {
  allNumbers,
  cardFigure,
  labelsIn,
  lastCall,
  latestWins,
  openPrize,
  prizesTable,
} from "../lib/tombola_parts.js";
import { t } from "../lib/language.js";

/** @import { LiveGame } from "../lib/live.js" */
/** @import { PageContext, View } from "../lib/types.js" */

/**
 * The cards of the name, and those with the numbers, that this phone has picked.
 * @param {LiveGame} live
 * @returns {View}
 */
function myCards(live) {
  const [nameKey, cardsKey] = ["name", `cards ${live.game.uuid}`];
  // A rematch has the same cards, and so the same digest, as the game before.
  const sameCardsKey = () => `cards ${live.game.fairness.cards_digest}`;
  const names = select("name", []);
  const chips = el("div", { class: "actions" });
  const cards = el("div", { class: "cards" });

  /** @param {string[]} labels */
  function pick(labels) {
    remember(cardsKey, [...new Set(labels)]);
    fill(
      chips,
      recall(cardsKey).map((label) =>
        el(
          "button",
          {
            type: "button",
            class: "plain",
            "aria-label": t("Remove {}", t("Card {}", label)),
            onclick: () => pick(labels.filter((other) => other !== label)),
          },
          `${label} ✕`,
        ),
      ),
    );
    update();
  }

  /** @param {Record<string, string>} values */
  async function add({ cards: typed = "" }) {
    const wanted = await noticing(() => labelsIn(typed.toLowerCase(), live.signal));
    if (!wanted) return false;
    const found = live.game.cards
      .map((card) => card.card)
      .filter((label) => wanted.includes(label.toLowerCase()));
    const missing = wanted.find((label) => !found.some((other) => other.toLowerCase() === label));
    notify(missing ? t("Card {} is not in play.", missing) : "");
    pick([...recall(cardsKey), ...found]);
    chooser.open = Boolean(missing);
    return !missing;
  }

  function update() {
    const { game } = live;
    const [name = ""] = recallPlayers(nameKey, game);
    remember(sameCardsKey(), recall(cardsKey));
    offer(names, ["", ...game.players]);
    names.value = name;
    nameField.hidden = game.players.length === 0;
    const mine = game.cards.filter((card) => card.player === name || recall(cardsKey).includes(card.card));
    fill(
      cards,
      mine.map((card) => cardFigure(card, game)),
    );
  }

  names.onchange = () => {
    remember(nameKey, [names.value]);
    update();
    // Arrow keys change a select at each press, so only a tap closes the chooser.
    chooser.open = !matchMedia("(pointer: coarse)").matches;
  };
  const nameField = field(t("Your name"), names);
  const chooser = el(
    "details",
    { class: "panel" },
    el("summary", {}, t("Choose your cards")),
    nameField,
    form(add, field(t("Or your card numbers"), input("cards")), submitButton(t("Add"))),
    chips,
  );
  pick([...recall(cardsKey), ...recall(sameCardsKey())]);
  chooser.open = cards.childElementCount === 0;
  return { node: el("div", { class: "stack" }, cards, chooser), update };
}

/**
 * @param {LiveGame} live
 * @param {PageContext} context
 * @param {boolean} scores whether this link may enter scores
 */
export function phone(live, context, scores) {
  const header = el("header", { class: "top" }, el("h1", {}, titleOf(live.game)), languageLinks());
  const footer = el("a", { href: linkWith({ view: "board" }) }, t("Board"));
  const page = el("div", { class: "narrow stack" });
  if (live.game.kind === "minigolf") {
    return group(
      page,
      header,
      redrawn(el("div", { "aria-live": "polite" }), (game) => [!scores && nextUp(game), outcomeOf(game)]),
      scores && scoring(live),
      redrawn(el("section", { class: "panel stack" }), (game) => [leaderboard(game), ...scorecards(game)]),
      footer,
    );
  }
  return group(
    page,
    header,
    redrawn(el("section", { class: "call compact sticky", "aria-live": "polite" }), (game) => [
      ...lastCall(game, context.session),
      openPrize(game),
    ]),
    redrawn(el("div", { class: "stack", "aria-live": "polite" }), (game) => [
      latestWins(game),
      outcomeOf(game),
      !isRunning(game) && el("p", { class: "hint" }, t("For the next game, scan the board again.")),
    ]),
    myCards(live),
    redrawn(el("section", { class: "panel stack" }), (game) => [allNumbers(game), prizesTable(game)]),
    footer,
  );
}
