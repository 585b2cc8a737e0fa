// The boxes that the console's pages are made of.
import { el } from "../lib/dom.js";
import { languageChoice } from "../lib/page.js";
import { group } from "../lib/parts.js";
import { homeLink } from "../lib/settings.js";
import { t } from "../lib/language.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { View } from "../lib/types.js" */

/** @typedef {View | Node | false} Part */

/**
 * @param {string} heading
 * @param {...Part} parts
 */
export const panel = (heading, ...parts) =>
  group(el("section", { class: "panel stack" }, el("h2", {}, heading)), ...parts);

/**
 * What is seldom needed, and so starts closed.
 * @param {string} summary
 * @param {...Part} parts
 */
export const folded = (summary, ...parts) =>
  group(el("details", { class: "whole" }, el("summary", {}, summary)), ...parts);

/**
 * Side by side where there is room.
 * @param {Part[]} left
 * @param {Part[]} right
 */
export const columns = (left, right) =>
  group(
    el("div", { class: "columns" }),
    ...[left, right].map((parts) => group(el("div", { class: "stack" }), ...parts)),
  );

/** @param {...(Child | Child[])} children */
export const actions = (...children) => el("div", { class: "actions" }, ...children);

/**
 * @param {string} title
 * @param {...Part} parts
 */
export function pageHeader(title, ...parts) {
  document.title = title;
  return group(
    el("header", { class: "top" }),
    el("a", { href: homeLink() }, `← ${t("All games")}`),
    el("h1", {}, title),
    ...parts,
    languageChoice(),
  );
}

/** @param {...Part} parts */
export const page = (...parts) => group(el("div", { class: "wide stack" }), ...parts);
