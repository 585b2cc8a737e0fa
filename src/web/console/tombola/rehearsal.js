// When each prize is likely to fall, as a chart.
import { call, pause } from "../../lib/api.js";
import { useAnswer, useGame } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { prizeName } from "../../lib/prizes.js";
import { hint, panel, table } from "../../lib/widgets.js";
import { plural, t } from "../../lib/language.js";
import { useIsShown } from "../steps.js";

/** @typedef {{prize: string, early_call: number, median_call: number | null, late_call: number, tie_chance: number}} Outlook */
/** @typedef {{games: number, cards: number, prizes: Outlook[], jackpot_chance: number | null}} Rehearsed */

/** So that a queue at the door does not start one for each sale. */
const quietTime = 400;

/** @param {number} chance rounding must not promise never, or always */
function percentOf(chance) {
  if (chance > 0 && chance < 0.01) return "<1%";
  return chance > 0.99 && chance < 1 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/** @param {number} calls */
const along = (calls) => `${(calls / 90) * 100}%`;

/** @param {Outlook} outlook */
function range({ early_call, median_call, late_call }) {
  if (median_call === null) return null;
  const words = `${early_call}–${late_call}`;
  return html`<div class="range" role="img" aria-label=${words}>
    <span style=${{ left: along(early_call - 1), width: along(late_call - early_call + 1) }} />
    <b style=${{ left: along(median_call - 0.5) }} />
    <small style=${late_call > 60 ? { right: along(91 - early_call) } : { left: along(late_call) }}
      >${words}</small
    >
  </div>`;
}

/** @type {(rehearsed: Rehearsed, game: Game) => Markup} */
const chart = ({ games, cards, prizes, jackpot_chance }, { jackpot }) => [
  table(
    [t("Prize"), t("Calls 1 to 90"), t("Median call"), t("Tie")],
    prizes.map((each) => [prizeName(each), range(each), each.median_call, percentOf(each.tie_chance)]),
    [0, 1],
  ),
  jackpot &&
    jackpot_chance !== null &&
    !jackpot.provisional &&
    html`<p>
      ${t("The chance that the jackpot is won by call {}: {}.", jackpot.within, percentOf(jackpot_chance))}
    </p>`,
  hint([
    t("Rehearsed: {}, with {}.", plural("{} game", "{} games", games), plural("{} card", "{} cards", cards)),
    ` ${t("Nine games in ten fall within the bar.")}`,
  ]),
];

export function Rehearsal() {
  const { game, live } = useGame();
  const isShown = useIsShown();
  const hasCards =
    game.cards_in_play > game.disqualified.length || (game.cards_in_play === 0 && game.stock > 0);
  const rehearsed = useAnswer(
    async (signal) => {
      if (!isShown || !hasCards) return undefined;
      await pause(quietTime);
      // With a seed, the figures change only when the game does.
      return signal.aborted ? undefined : call(`${live.path}/rehearsal?seed=chart`, { signal, isLong: true });
    },
    [isShown, game.move],
  );
  return (
    hasCards &&
    rehearsed &&
    panel(t("What to expect"), html`<div class="rehearsal stack">${chart(rehearsed, game)}</div>`)
  );
}
