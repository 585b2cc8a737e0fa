// Small pieces of markup that many pages use. They have no state, so they are plain functions.
import { html } from "./html.js";
import { linkWith } from "./settings.js";
import { inEnglish, language, t } from "./language.js";
import { languages } from "./languages.js";

/** @type {(label: Markup, action: () => unknown, kind?: string, attributes?: object) => Markup} */
export const button = (label, action, kind, attributes) =>
  html`<button type="button" class=${kind} onClick=${() => action()} ...${attributes}>${label}</button>`;

/** @type {(label: string, href: string, kind?: string) => Markup} */
export const link = (label, href, kind) => html`<a class=${kind} href=${href}>${label}</a>`;

/** @param {Markup} text without which there is none */
export const hint = (text) => text && html`<p class="hint">${text}</p>`;

/** @param {Markup[]} parts */
export const stack = (...parts) => html`<div class="stack">${parts}</div>`;

/** @param {Markup[]} parts */
export const actions = (...parts) => html`<div class="actions">${parts}</div>`;

/** @type {(heading: string, ...parts: Markup[]) => Markup} */
export const panel = (heading, ...parts) =>
  html`<section class="panel stack">${heading && html`<h2>${heading}</h2>`}${parts}</section>`;

/**
 * What is seldom needed. The reader opens and closes it, and so does each change of `isOpen`.
 * @param {{summary: string, kind?: string, isOpen?: boolean, setOpen?: (isOpen: boolean) => void}} how
 * @param {Markup[]} parts
 */
export function fold({ summary, kind = "whole", isOpen, setOpen }, ...parts) {
  /** @param {{target: HTMLDetailsElement}} event */
  const onToggle = ({ target }) => setOpen?.(target.open);
  return html`<details key=${inEnglish(summary)} class=${kind} open=${isOpen} onToggle=${onToggle}>
    <summary>${summary}</summary>
    ${parts}
  </details>`;
}

/** @type {(summary: string, ...parts: Markup[]) => Markup} */
export const folded = (summary, ...parts) => fold({ summary }, ...parts);

/** @type {(items: Markup[], kind?: string) => Markup} */
export const list = (items, kind) =>
  html`<ul class=${kind}>
    ${items.map((item) => html`<li>${item}</li>`)}
  </ul>`;

/** @param {Markup[][]} facts each a label and its value; those without a value are left out */
export function factList(facts, kind = "facts") {
  const entries = facts.map(([label, value]) => value && [html`<dt>${label}</dt>`, html`<dd>${value}</dd>`]);
  return html`<dl class=${kind}>${entries}</dl>`;
}

/**
 * Two arrows, of which every tap counts, around what they step through.
 * @type {(labels: string[], step: (by: number) => unknown, middle: Markup) => Markup}
 */
export function stepper([back, forward], step, middle) {
  /** @type {(sign: string, label: string, by: number) => Markup} */
  const arrow = (sign, label, by) =>
    button(sign, () => step(by), "plain", { "aria-label": label, "data-repeats": true });
  return html`<div class="stepper">${[arrow("←", back, -1), middle, arrow("→", forward, 1)]}</div>`;
}

/**
 * @param {string[]} header
 * @param {Markup[][]} rows
 * @param {number[]} [textColumns] the others hold numbers
 */
export function table(header, rows, textColumns = [0]) {
  /** @param {number} column */
  const kind = (column) => (textColumns.includes(column) ? "text" : "number");
  const headings = header.map((text, column) => html`<th scope="col" class=${kind(column)}>${text}</th>`);
  /** @param {Markup[]} row */
  const cells = (row) => row.map((cell, column) => html`<td class=${kind(column)}>${cell ?? "–"}</td>`);
  return html`<table>
    <thead>
      <tr>
        ${headings}
      </tr>
    </thead>
    <tbody>
      ${rows.map((row) => html`<tr children=${cells(row)} />`)}
    </tbody>
  </table>`;
}

export function languageChoice() {
  /** @param {{target: HTMLSelectElement}} event */
  const choose = ({ target }) => location.assign(linkWith({ lang: target.value }));
  return html`<select class="language" aria-label=${t("Language")} value=${language()} onChange=${choose}>
    ${languages.map(({ code, name }) => html`<option value=${code} lang=${code}>${name}</option>`)}
  </select>`;
}

/**
 * A page for a phone.
 * @type {(title: string, ...parts: Markup[]) => Markup}
 */
export const narrowPage = (title, ...parts) =>
  html`<div class="narrow stack">
    <header class="top side-by-side">${[html`<h1>${title}</h1>`, languageChoice()]}</header>
    ${parts}
  </div>`;
