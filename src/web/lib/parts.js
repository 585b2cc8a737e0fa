// What the pages of any kind of game show alike.
import { html } from "./html.js";
import { plural, t } from "./language.js";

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
  html`<span class=${isRunning(game) ? "status playing" : "status"}>${statusOf(game)}</span>`;

/**
 * Who won, or that the game is over; nothing while it runs.
 * @param {Game} game
 */
export function outcomeOf(game) {
  const winners = game.voided ? [] : (game.winners ?? []);
  const whoWon = plural("Winner: {1}", "Winners: {1}", winners.length, winners.join(", "));
  return !isRunning(game) && html`<p class="outcome">${winners.length > 0 ? whoWon : statusLine(game)}</p>`;
}

/**
 * Scanners need four clear modules around it.
 * @param {{size: number, path: string}} code as the server gives it
 */
export function qrCode({ size, path }) {
  const box = `-4 -4 ${size + 8} ${size + 8}`;
  return html`<svg class="qr" viewBox=${box} role="img" aria-label=${t("Follow on your phone")}>
    <path d=${path} />
  </svg>`;
}
