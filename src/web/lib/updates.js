// From the server's messages, which are packed to be short, to a game.

/**
 * Changes the value by steps that each set a part of it, or splice a list in it.
 * @param {any} value
 * @param {[(string | number)[], ...any[]][]} steps
 */
export function patched(value, steps) {
  const root = { value };
  for (const [path, ...change] of steps) {
    const keys = ["value", ...path];
    const last = /** @type {string | number} */ (keys.pop());
    const parent = keys.reduce((/** @type {any} */ part, key) => part[key], root);
    if (change.length === 1) parent[last] = change[0];
    else parent[last].splice(change[0], change[1], ...change[2]);
  }
  return root.value;
}

/**
 * @param {string[]} players
 * @param {{order: number[], columns: Record<string, unknown[]>}} standings a list a member, in the order of the players
 */
const resultsOf = (players, { order, columns }) =>
  order.map((index) => ({
    player: players[index],
    ...Object.fromEntries(Object.entries(columns).map(([member, values]) => [member, values[index]])),
  }));

/**
 * A copy, which later patches leave alone.
 * @param {{game: any, host: any, cards: unknown[]}} parts
 * @returns {Game}
 */
export function gameIn({ game, host, cards }) {
  const copy = JSON.parse(JSON.stringify({ ...game, ...host, cards }));
  if (!copy.standings) return copy;
  const results = resultsOf(copy.players, copy.standings);
  return { ...copy, results, leaderboard: copy.rules === "club" ? results : undefined };
}
