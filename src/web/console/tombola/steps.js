// A tombola's or bingo's console: prepare, sell, call, pay out.
import { html } from "../../lib/html.js";
import { isRunning, outcomeOf } from "../../lib/parts.js";
import { jackpotLine, openPrize, prizeList } from "../../lib/prizes.js";
import { allNumbers, fairness, lastCall, latestWins } from "../../lib/tombola_parts.js";
import { hint } from "../../lib/widgets.js";
import { t } from "../../lib/language.js";
import { columns } from "../layout.js";
import { NextGame } from "../next_game.js";
import { Record } from "../record.js";
import { Replay } from "../replay.js";
import { Calling } from "./calling.js";
import { Evening, payoutsPanel } from "./paying.js";
import { Cards, Terms } from "./preparing.js";
import { Rehearsal } from "./rehearsal.js";
import { playersPanel, Sales, tillPanel } from "./selling.js";

const mostPlayersNamed = 12;

/** @param {Game} game */
function firstStep(game) {
  if (!isRunning(game)) return "pay out";
  const sellsCards =
    game.stock > 0 || (game.claims !== null && game.prices.length > 0 && game.cards_in_play === 0);
  if (game.fairness.salt !== null || (!sellsCards && !game.waits)) return "call";
  return game.cards_in_play + game.sold_by_count > 0 || game.previous_game ? "sell" : "prepare";
}

/** @type {(game: Game, isPast: boolean, session: Session) => Markup} */
const overview = (game, isPast, session) => [
  isPast && html`<div class="call compact">${lastCall(game, session)}${openPrize(game)}</div>`,
  latestWins(game),
  outcomeOf(game),
  jackpotLine(game),
  allNumbers(game),
  game.one_away > 0 && hint(t("Cards one number away: {}", game.one_away)),
  prizeList(game),
  game.players.length <= mostPlayersNamed && hint(game.players.join(", ")),
  fairness(game),
];

/** @type {(game: Game, linksPanel: import("../links.js").LinksPanel) => import("../steps.js").Plan} */
export function tombolaSteps(game, linksPanel) {
  const forRoom = t("The board shows this code too. It holds for the whole evening.");
  const forSellers = t(
    "Show this code to the sellers only. All evening, they sell for the first game whose draw is not open.",
  );
  const phones = linksPanel(t("Projector and phones"), ["room"], forRoom);
  const sellers =
    (game.stock > 0 || game.claims !== null) && linksPanel(t("Sellers' phones"), ["seller"], forSellers);
  const prepare = columns(
    [html`<${Terms} />`],
    [html`<${Cards} />`, phones, isRunning(game) && html`<${Rehearsal} /><${NextGame} />`],
  );
  const sell = columns([html`<${Sales} />`, playersPanel(game)], [tillPanel(game), sellers]);
  const call = html`<${Calling} overview=${html`<${Replay} draw=${overview} />`} />`;
  const payOut = columns([payoutsPanel(game), html`<${NextGame} />`], [html`<${Evening} /><${Record} />`]);
  const steps = [
    { name: "prepare", label: t("Prepare"), view: prepare },
    { name: "sell", label: t("Sell"), view: sell },
    { name: "call", label: t("Call"), view: call },
    { name: "pay out", label: t("Pay out"), view: payOut },
  ];
  return { steps, first: firstStep(game) };
}
