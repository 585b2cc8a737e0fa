// The boxes that the console's pages are made of.
import { html } from "../lib/html.js";
import { consoleLink } from "../lib/settings.js";
import { languageChoice, link, stack } from "../lib/widgets.js";
import { t } from "../lib/language.js";
import { backupFailure } from "./hosting.js";

/**
 * Side by side where there is room.
 * @type {(left: Markup[], right: Markup[]) => Markup}
 */
export const columns = (left, right) => html`<div class="columns">${stack(left)}${stack(right)}</div>`;

/** @type {(header: Markup[], ...parts: Markup[]) => Markup} */
export const widePage = (header, ...parts) =>
  html`<div class="wide stack">
    <header class="top side-by-side">${[header, languageChoice()]}</header>
    ${[backupFailure(), parts]}
  </div>`;

/**
 * The header of any page but the home.
 * @type {(title: string, ...parts: Markup[]) => Markup[]}
 */
export const subpage = (title, ...parts) => [
  link(`← ${t("All games")}`, consoleLink()),
  html`<h1>${title}</h1>`,
  parts,
];

/** @type {(isGood: boolean, words: string) => Markup} */
export const verdict = (isGood, words) =>
  html`<p class=${isGood ? "verdict good" : "verdict"}>${isGood ? "✓" : "✗"} ${words}</p>`;
