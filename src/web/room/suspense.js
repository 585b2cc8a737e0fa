// The room sees the cards that tied before it sees whom the lot fell to.
import { announcedTie, onAnnouncement } from "../lib/announced_tie.js";
import { freshWins } from "../lib/tombola_parts.js";

/** @import { Game, View, Win } from "../lib/types.js" */

const suspenseTime = 6000;

/** Until when each tie keeps its winner back. It outlasts a view, which a change of language rebuilds. @type {Map<string, number>} */
const deadlines = new Map();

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

  function show() {
    clearTimeout(timer);
    if (signal.aborted) return;
    const tie = announcedTie(latest);
    if (tie) {
      deadlines.set(`${latest.uuid} ${tie.prize}`, 0);
      return view.update({ ...latest, tie });
    }
    for (const win of freshWins(latest).reverse()) {
      if (!win.tied) continue;
      const key = `${latest.uuid} ${win.prize}`;
      const deadline = deadlines.get(key) ?? performance.now() + suspenseTime;
      deadlines.set(key, deadline);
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
