// Entering minigolf scores, on a scorer's phone and at the host's console alike.
import { isOffline } from "./api.js";
import { ClubCard, onlyReads } from "./club_card.js";
import { useGame, useOneAtATime } from "./hooks.js";
import { html } from "./html.js";
import { button, hint } from "./widgets.js";
import { t } from "./language.js";

/** @param {{hasOwnUndo?: boolean}} props */
export function Scoring({ hasOwnUndo }) {
  const { game, live, session } = useGame();
  const { run, attributes } = useOneAtATime();
  if (game.rules === "club") return html`<${ClubCard} />`;
  if (session.reads_only) return html`<section class="panel scoring">${hint(onlyReads())}</section>`;

  const { next, holes, next_stroke } = game;
  // With if_move, a tap counts only for the turn that was on the screen.
  /** @param {object} move */
  const play = (move) => () => run(() => live.move({ ...move, if_move: game.move }));
  const ofStroke = { ...attributes, disabled: !next };
  const turn = next && [
    html`<p>${t("Hole {} of {}", next.hole, holes)} · ${t("stroke {}", next_stroke ?? 1)}</p>`,
    html`<h2>${next.player}</h2>`,
  ];
  return html`<section class="panel scoring">
    <div class="turn" aria-live="polite">${turn}</div>
    <div class="pair">
      ${button(t("Miss"), play({ command: "hit" }), "huge plain", ofStroke)}
      ${button(t("In"), play({ command: "hit", in: true }), "huge", ofStroke)}
    </div>
    <p class="hint" role="status">
      ${live.isSending && isOffline() && t("The last tap is not stored yet. The buttons work again once it is.")}
    </p>
    ${!hasOwnUndo && button(t("Undo"), play({ command: "undo" }), "plain", attributes)}
  </section>`;
}
