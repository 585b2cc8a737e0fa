// Pages are built from these, so users' text only ever becomes text nodes.

/** @typedef {Node | string | number | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | ((event: any) => unknown)>} attributes "on…" adds a listener
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child !== null && child !== undefined && child !== false);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Like `fill`, but it keeps what has not changed, and with that its scroll position and its focus. A kept element
 * keeps its old listeners.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function refill(element, ...children) {
  morph(element, el("div", {}, ...children));
}

/**
 * @param {Node} old
 * @param {Node} model
 */
function morph(old, model) {
  const wanted = [...model.childNodes];
  for (const spare of [...old.childNodes].slice(wanted.length)) spare.remove();
  wanted.forEach((node, index) => {
    const own = old.childNodes[index];
    if (!own) old.appendChild(node);
    else if (own instanceof Element && own.cloneNode().isEqualNode(node.cloneNode())) morph(own, node);
    else if (!own.isEqualNode(node)) own.replaceWith(node);
  });
}

/**
 * An arrow, of which every tap counts.
 * @param {"←" | "→"} sign
 * @param {string} label
 * @param {() => unknown} action
 */
export const arrow = (sign, label, action) =>
  el(
    "button",
    { type: "button", class: "plain", "aria-label": label, "data-repeats": true, onclick: action },
    sign,
  );

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [kind]
 */
export const button = (label, action, kind = "") =>
  el("button", { type: "button", class: kind, onclick: action }, label);

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  const ticks = control instanceof HTMLInputElement && control.type === "checkbox";
  return ticks
    ? el("label", { class: "tick" }, control, label)
    : el(
        "label",
        { class: control instanceof HTMLTextAreaElement && "whole" },
        el("span", {}, label),
        control,
      );
}

/** @param {...(Child | Child[])} children */
export const hint = (...children) => el("p", { class: "hint" }, ...children);

/**
 * @param {string} name
 * @param {Record<string, string | number | boolean>} [attributes]
 */
export const input = (name, attributes = {}) => el("input", { name, autocomplete: "off", ...attributes });

/**
 * @param {string} name
 * @param {string[][]} options each a value and its label
 * @param {string} [chosen]
 */
export const select = (name, options, chosen) =>
  el(
    "select",
    { name },
    options.map(([value, label]) => el("option", { value, selected: value === chosen }, label)),
  );

/**
 * Gives a select new options, but leaves it alone while they are the same, since it may be open.
 * @param {HTMLSelectElement} control
 * @param {string[]} names
 * @param {string} [blank] what stands for the empty name
 */
export function offer(control, names, blank = "") {
  if ([...control.options].map((option) => option.value).join("\n") === names.join("\n")) return;
  const chosen = control.value;
  fill(
    control,
    names.map((name) => el("option", { value: name, selected: name === chosen }, name || blank)),
  );
}

/**
 * A form that hands over its filled-in fields, and is emptied once that has gone through.
 * A second press for the same values is dropped, and what was typed meanwhile is kept.
 * @param {(values: Record<string, string>, pressed: string) => Promise<unknown>} submit
 * @param {...(Child | Child[])} children
 */
export function form(submit, ...children) {
  const underWay = new Set();
  // Enter in a field clicks the first button too. Safari tells an event's submitter only from 15.4 on.
  let pressed = "";
  /** @param {MouseEvent} event */
  const onclick = (event) =>
    (pressed = /** @type {Element} */ (event.target).closest("button")?.value ?? pressed);
  function values() {
    const filled = [...new FormData(element)].filter(
      ([, value]) => typeof value === "string" && value.trim() !== "",
    );
    return Object.fromEntries(filled.map(([name, value]) => [name, String(value).trim()]));
  }
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const sent = JSON.stringify(values());
    if (underWay.has(sent)) return;
    underWay.add(sent);
    try {
      const wentThrough = await submit(values(), pressed);
      if (wentThrough && JSON.stringify(values()) === sent) element.reset();
    } finally {
      underWay.delete(sent);
    }
  }
  const element = el("form", { onsubmit, onclick }, ...children);
  return element;
}

/**
 * @param {string} label
 * @param {string} [value] tells a form which of its buttons was pressed
 */
export const submitButton = (label, value = "") => el("button", { value }, label);

/**
 * @param {string[]} header
 * @param {Child[][]} rows
 * @param {number[]} [textColumns] the others hold numbers
 */
export function table(header, rows, textColumns = [0]) {
  /** @param {number} column */
  const style = (column) => ({ class: textColumns.includes(column) ? "text" : "number" });
  return el(
    "table",
    {},
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        header.map((heading, column) => el("th", { scope: "col", ...style(column) }, heading)),
      ),
    ),
    el(
      "tbody",
      {},
      rows.map((row) =>
        el(
          "tr",
          {},
          row.map((cell, column) => el("td", style(column), cell ?? "–")),
        ),
      ),
    ),
  );
}

/**
 * @template T
 * @param {T[]} list
 * @returns {T | undefined}
 */
export const lastOf = (list) => list[list.length - 1];

/** @param {number} count */
export const oneTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** @param {string} selector */
export const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
