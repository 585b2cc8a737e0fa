// The room sees the cards that tied before it sees whom the lot fell to.
import { announcedTie, onAnnouncement } from "../lib/announced_tie.js";
import { freshWins } from "../lib/tombola_parts.js";

/** @import { Game, View, Win } from "../lib/types.js" */

const suspenseTime = 6000;

/**
 * The game as it stood before this win.
 * @param {Game} game
 * @param {Win} win
 * @returns {Game}
 */
function before(game, win) {
  const tie = { prize: win.prize, tied: win.tied ?? [] };
  return { ...game, wins: game.wins.slice(0, game.wins.indexOf(win)), winners: [], tie };
}

/**
 * @param {View} view
 * @param {AbortSignal} signal
 * @returns {View}
 */
export function withSuspense(view, signal) {
  /** @type {Game} */
  let latest;
  let timer = 0;
  /** Until when the tie for each prize keeps its winner back. @type {Map<string, number>} */
  const deadlines = new Map();

  function show() {
    clearTimeout(timer);
    if (signal.aborted) return;
    const tie = announcedTie(latest);
    if (tie) {
      deadlines.set(tie.prize, 0);
      return view.update({ ...latest, tie });
    }
    for (const win of freshWins(latest).reverse()) {
      if (!win.tied) continue;
      const deadline = deadlines.get(win.prize) ?? performance.now() + suspenseTime;
      deadlines.set(win.prize, deadline);
      if (deadline <= performance.now()) continue;
      timer = setTimeout(show, deadline - performance.now());
      return view.update(before(latest, win));
    }
    view.update(latest);
  }

  onAnnouncement(show, signal);
  return {
    node: view.node,
    update(game) {
      latest = game;
      show();
    },
  };
}
