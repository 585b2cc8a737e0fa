// What a page knows from its link, and what it remembers on this device.

/** The link's fragment, which never reaches the server. */
export const fragment = () => new URLSearchParams(location.hash.slice(1));

/**
 * This page's link with some of its fragment changed; null removes a part.
 * @param {Record<string, string | number | null>} changes
 */
export function linkWith(changes) {
  const parts = fragment();
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) parts.delete(name);
    else parts.set(name, String(value));
  }
  return `#${parts}`;
}

/** @type {Map<string, string[]>} */
const inMemory = new Map();

/**
 * @param {string} name
 * @returns {string[]}
 */
export function recall(name) {
  try {
    return inMemory.get(name) ?? JSON.parse(localStorage.getItem(name) ?? "[]");
  } catch {
    return [];
  }
}

/**
 * @param {string} name
 * @param {string[]} values
 */
export function remember(name, values) {
  inMemory.set(name, values);
  try {
    localStorage.setItem(name, JSON.stringify(values));
  } catch {
    // A private window refuses storage, and then forgets on reload.
  }
}

/**
 * Remembered names, with those replaced whose place in the list of players has since got another name.
 * @param {string} name under which they are remembered
 * @param {{uuid: string, players: string[]}} game
 */
export function recallPlayers(name, { uuid, players }) {
  const before = recall(`${name} among ${uuid}`);
  const renamed = recall(name).map((player) =>
    players.includes(player) ? player : (players[before.indexOf(player)] ?? player),
  );
  remember(name, renamed);
  remember(`${name} among ${uuid}`, players);
  return renamed.filter((player) => players.includes(player));
}
