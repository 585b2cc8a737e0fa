// Entering minigolf scores, on a scorer's phone and at the host's console alike.
import { ClubCard, onlyReads } from "./club_card.js";
import { button, el, fill, hint } from "./dom.js";
import { oneAtATime } from "./page.js";
import { t } from "./language.js";

/** @import { LiveGame } from "./live.js" */
/** @import { View } from "./types.js" */

/**
 * @param {LiveGame} live
 * @param {boolean} hasOwnUndo
 * @returns {View}
 */
function strokeButtons(live, hasOwnUndo) {
  // With if_move, a tap counts only for the turn that was on the screen.
  /** @param {object} move */
  const play = (move) => () => guarded(() => live.move({ ...move, if_move: live.game.move }));
  const strokes = [
    button(t("Miss"), play({ command: "hit" }), "huge plain"),
    button(t("In"), play({ command: "hit", in: true }), "huge"),
  ];
  const undo = button(t("Undo"), play({ command: "undo" }), "plain");
  const guarded = oneAtATime([...strokes, undo]);
  const turn = el("div", { class: "turn", "aria-live": "polite" });
  const pair = el("div", { class: "pair" }, strokes);
  return {
    node: el("section", { class: "panel scoring" }, turn, pair, !hasOwnUndo && undo),
    update({ next, holes, next_stroke }) {
      for (const stroke of strokes) stroke.disabled = !next;
      fill(
        turn,
        next && [
          el("p", {}, `${t("Hole {} of {}", next.hole, holes)} · ${t("stroke {}", next_stroke ?? 1)}`),
          el("h2", {}, next.player),
        ],
      );
    },
  };
}

/**
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 * @param {{hasOwnUndo?: boolean, readsOnly?: boolean}} [page]
 * @returns {View}
 */
export function scoring(live, signal, { hasOwnUndo = false, readsOnly = false } = {}) {
  if (live.game.rules === "club") return new ClubCard(live, signal, readsOnly);
  return readsOnly
    ? { node: el("section", { class: "panel scoring" }, hint(onlyReads())), update() {} }
    : strokeButtons(live, hasOwnUndo);
}
