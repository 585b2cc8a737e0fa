// A tombola's or bingo's console: prepare, sell, call, pay out.
import { el, hint } from "../../lib/dom.js";
import { isRunning, outcomeOf, shownIf } from "../../lib/parts.js";
import { allNumbers, fairness, lastCall, latestWins, openPrize, prizeList } from "../../lib/tombola_parts.js";
import { t } from "../../lib/language.js";
import { columns } from "../layout.js";
import { nextGamePanel } from "../next_game.js";
import { recordPanel } from "../record.js";
import { steppable } from "../stepper.js";
import { calling } from "./calling.js";
import { checking } from "./checking.js";
import { eveningPanel, payoutsPanel } from "./paying.js";
import { cardsPanel, termsPanel } from "./preparing.js";
import { rematchChoices } from "./rematch.js";
import { playersPanel, salesPanel, tillPanel } from "./selling.js";

/** @import { LiveGame } from "../../lib/live.js" */
/** @import { Game, PageContext } from "../../lib/types.js" */

const mostPlayersNamed = 12;

/** @param {Game} game */
function firstStep(game) {
  if (!isRunning(game)) return "pay out";
  if (game.fairness.salt !== null || (game.stock === 0 && !game.waits)) return "call";
  return game.cards_in_play > 0 || game.previous_game ? "sell" : "prepare";
}

/**
 * @param {LiveGame} live
 * @param {PageContext} context
 */
const overview = (live, { session }) =>
  steppable(live, (game, isPast) => [
    isPast && el("div", { class: "call compact" }, lastCall(game, session), openPrize(game)),
    latestWins(game),
    outcomeOf(game),
    allNumbers(game),
    game.one_away > 0 && hint(t("Cards one number away: {}", game.one_away)),
    prizeList(game),
    game.players.length <= mostPlayersNamed && hint(game.players.join(", ")),
    fairness(game),
  ]);

/**
 * @param {LiveGame} live
 * @param {PageContext} context
 * @param {import("../links.js").Links} links
 * @returns {import("../steps.js").Steps}
 */
export function tombolaSteps(live, context, links) {
  const caller = calling(live, context);
  const nextGame = () => nextGamePanel(live, rematchChoices(live, context.session));
  const phones = links.panel(
    t("Projector and phones"),
    ["room"],
    t("The board shows this code too. It holds for the whole evening."),
  );
  const sellers =
    live.game.stock > 0 &&
    links.panel(
      t("Sellers' phones"),
      ["seller"],
      t(
        "Show this code to the sellers only. All evening, they sell for the first game whose draw is not open.",
      ),
    );
  const steps = [
    {
      name: "prepare",
      label: t("Prepare"),
      view: columns(
        [termsPanel(live, context.session)],
        [cardsPanel(live), phones, shownIf(nextGame(), isRunning)],
      ),
    },
    {
      name: "sell",
      label: t("Sell"),
      view: columns([salesPanel(live), playersPanel(live)], [tillPanel(), sellers]),
    },
    {
      name: "call",
      label: t("Call"),
      view: columns([caller, checking(live, caller)], [overview(live, context)]),
      onLeave: caller.pauseTimer,
    },
    {
      name: "pay out",
      label: t("Pay out"),
      view: columns([payoutsPanel(live), nextGame()], [eveningPanel(live), recordPanel(live)]),
    },
  ];
  return { steps, first: firstStep(live.game) };
}
