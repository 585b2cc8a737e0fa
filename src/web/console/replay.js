import { call } from "../lib/api.js";
import { useAnswer, useGame } from "../lib/hooks.js";
import { html, useLayoutEffect, useMemo, useState } from "../lib/html.js";
import { isRunning } from "../lib/parts.js";
import { panel, stepper } from "../lib/widgets.js";
import { t } from "../lib/language.js";

/**
 * The game as it stands; or once it is over, as it stood at any move.
 * @param {{draw: (game: Game, isPast: boolean, session: Session) => Markup}} props
 */
export function Replay({ draw }) {
  const { game, live, session } = useGame();
  const [movesBack, setMovesBack] = useState(0);
  useLayoutEffect(() => setMovesBack(0), [game.move]);
  const at = Math.max(1, game.move - movesBack);
  const past = useAnswer(
    async (signal) => movesBack > 0 && call(`${live.path}?at=${at}&without=cards`, { signal }),
    [movesBack],
  );
  const shown = movesBack > 0 && past ? { ...past, results: past.leaderboard ?? past.results } : game;
  /** @param {number} move */
  const goTo = (move) => setMovesBack(game.move - Math.max(1, Math.min(move, game.move)));
  /** @param {{target: HTMLInputElement}} event */
  const slide = ({ target }) => goTo(target.valueAsNumber);
  const slider = html`<div>
    <output>${t("Move {} of {}", shown.move, game.move)}</output>
    <input
      type="range"
      min="1"
      max=${game.move}
      value=${at}
      aria-label=${t("Step through the game")}
      onInput=${slide}
    />
  </div>`;
  const arrows = stepper([t("Previous move"), t("Next move")], (by) => goTo(at + by), slider);
  const drawn = useMemo(() => draw(shown, shown !== game, session), [shown]);
  return panel("", !isRunning(game) && arrows, drawn);
}
