// A golfer's or a scorer's view.
import { useGame } from "../lib/hooks.js";
import { html, useMemo } from "../lib/html.js";
import { nextUp, scorecards } from "../lib/minigolf_parts.js";
import { outcomeOf } from "../lib/parts.js";
import { rankingTables } from "../lib/rankings.js";
import { Scoring } from "../lib/scoring.js";
import { panel } from "../lib/widgets.js";
import { language } from "../lib/language.js";
import { phone } from "./phone.js";

/** @param {{scores: boolean}} props whether this link may enter scores */
export function MinigolfPhone({ scores }) {
  const { game } = useGame();
  // A tournament has thousands of cells, which a tap on a key must not draw again.
  const tables = useMemo(() => panel("", rankingTables(game), scorecards(game)), [game, language()]);
  return phone(
    game,
    // Above a scorer's keys, the news would push them away under the finger.
    scores && html`<${Scoring} />`,
    html`<div aria-live="polite">${!scores && nextUp(game)}${outcomeOf(game)}</div>`,
    tables,
  );
}
