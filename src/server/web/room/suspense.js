// The room sees the cards that tied before it sees whom the lot fell to.
import { announcedTie, onAnnouncement } from "../lib/announced_tie.js";
import { freshWins } from "../lib/tombola_parts.js";

/** @import { Game, View, Win } from "../lib/types.js" */

const suspenseTime = 6000;

/** Until when each tie keeps its winner back. It outlasts a view, as a game's last prize does. @type {Map<string, number>} */
const deadlines = new Map();

/**
 * @param {Game} game
 * @param {string} prize
 */
const keyOf = ({ uuid, drawn, game_before }, prize) =>
  `${drawn.length === 0 ? game_before?.uuid : uuid} ${prize}`;

/**
 * The game as it stood before this win.
 * @param {Game} game
 * @param {Win} win
 * @returns {Game}
 */
function before(game, win) {
  /** @param {Win[]} wins */
  const earlier = (wins) => (wins.includes(win) ? wins.slice(0, wins.indexOf(win)) : wins);
  const game_before = game.game_before && { ...game.game_before, wins: earlier(game.game_before.wins) };
  const tie = { prize: win.prize, tied: win.tied ?? [] };
  return { ...game, wins: earlier(game.wins), game_before, winners: [], tie };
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
      deadlines.set(keyOf(latest, tie.prize), 0);
      return view.update({ ...latest, tie });
    }
    for (const win of freshWins(latest).reverse()) {
      if (!win.tied) continue;
      const key = keyOf(latest, win.prize);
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
