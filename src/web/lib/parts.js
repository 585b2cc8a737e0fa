// What the pages of any kind of game show alike.
import { call } from "./api.js";
import { el, refill } from "./dom.js";
import { plural, t } from "./language.js";

/** @import { Game, Summary, Title, View } from "./types.js" */

/** @param {Title} game */
export const titleOf = (game) =>
  game.name ?? `${game.kind[0].toUpperCase()}${game.kind.slice(1)} · ${t("Game {}", game.id)}`;

/** @param {Summary} game */
export const isRunning = (game) => game.status === "playing" && !game.voided;

/** @param {Summary} game */
const statusOf = ({ status, voided }) =>
  voided ? t("voided") : { playing: t("playing"), finished: t("finished"), ended: t("ended early") }[status];

/** @param {Summary} game */
export const statusLine = (game) => `${t("Game {}", game.id)}: ${statusOf(game)}`;

/** @param {Summary} game */
export const statusBadge = (game) =>
  el("span", { class: isRunning(game) ? "status playing" : "status" }, statusOf(game));

/**
 * Who won, or that the game is over; nothing while it runs.
 * @param {Game} game
 */
export function outcomeOf(game) {
  if (isRunning(game)) return null;
  const winners = game.voided ? [] : (game.winners ?? []);

  const text = winners.length
    ? plural("Winner: {1}", "Winners: {1}", winners.length, winners.join(", "))
    : statusLine(game);
  return el("p", { class: "outcome" }, text);
}

/**
 * @param {HTMLElement} node
 * @param {(game: Game) => import("./dom.js").Child[]} render
 * @returns {View} one that is drawn anew at each change, so it must hold no listeners
 */
export const redrawn = (node, render) => ({ node, update: (game) => refill(node, render(game)) });

/**
 * @param {View | Node} part
 * @returns {View}
 */
const viewOf = (part) => (part instanceof Node ? { node: part, update() {} } : part);

/**
 * @param {HTMLElement} node
 * @param {...(View | Node | false)} members
 * @returns {View}
 */
export function group(node, ...members) {
  const views = members.filter((member) => member !== false).map(viewOf);
  node.append(...views.map((view) => view.node));
  return { node, update: (game) => views.forEach((view) => view.update(game)) };
}

/**
 * @param {HTMLElement | View} part
 * @param {(game: Game) => boolean} isShown
 * @returns {View}
 */
export function shownIf(part, isShown) {
  const { node, update } = viewOf(part);
  return {
    node,
    update(game) {
      /** @type {HTMLElement} */ (node).hidden = !isShown(game);
      update(game);
    },
  };
}

/**
 * The link that belongs to a game's token, as a QR code.
 * @param {number} game
 * @param {{token?: string, signal: AbortSignal}} options
 */
export async function qrCode(game, options) {
  const { url, size, path } = await call(`games/${game}/qr`, options);
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const attributes = {
    class: "qr",
    // Scanners need four clear modules around it.
    viewBox: `-4 -4 ${size + 8} ${size + 8}`,
    role: "img",
    "aria-label": t("Follow on your phone"),
  };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", path);
  return { svg, url: String(url) };
}
