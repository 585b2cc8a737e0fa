// A form's state is a plain object of what has been entered, by member. A field that is not in it shows its `start`,
// and so goes with the game until somebody edits it.
import { html, useLayoutEffect, useRef, useState } from "./html.js";
import { lastOf } from "./lists.js";

/**
 * server/forms.cpp gives the members up to `section`, and a page may add the others.
 * @typedef {object} Field
 * @property {string} member
 * @property {string} label
 * @property {"text" | "amount" | "date" | "number" | "numbers" | "lines" | "tick" | "choice" | "file"} [type]
 * @property {boolean} [required]
 * @property {string[][]} [choices] each a value and its label
 * @property {string} [placeholder]
 * @property {string} [hint]
 * @property {string} [section]
 * @property {any} [start]
 * @property {(value: any) => unknown} [sentAs] makes the request's member of what was entered
 * @property {boolean} [isAlwaysSent] even if it is as it started
 * @property {string[]} [suggestions]
 * @property {object} [attributes] of its control
 * @property {(value: any) => void} [onInput] in place of setting the form's value
 * @property {(form: Form, field: Field) => Markup} [editor] in place of the usual control
 */

/** @typedef {ReturnType<typeof useForm>} Form */

/** @param {Values} first */
export function useForm(first = {}) {
  const [values, setValues] = useState(first);
  const [focused, setFocused] = useState({ member: "" });
  const node = useRef(/** @type {HTMLFormElement | null} */ (null));
  // Enter in a field clicks the first button too. Safari tells an event's submitter only from 15.4 on.
  const { current: sending } = useRef({ pressed: "", underWay: new Set() });
  useLayoutEffect(() => {
    const controls = node.current?.querySelectorAll(`[name="${focused.member}"]`) ?? [];
    /** @type {HTMLElement | undefined} */ (lastOf([...controls]))?.focus();
  }, [focused]);
  return {
    values,
    /** @param {Values} changes in which undefined takes a field back to its start */
    set: (changes) => setValues((old) => ({ ...old, ...changes })),
    reset: (kept = {}) => setValues(kept),
    /** @param {string} member of several controls with that name, the last gets the focus */
    focus: (member) => setFocused({ member }),
    /**
     * The attributes of its element. A second press for the same values is dropped. Once `submit` gives something,
     * the form is emptied, unless more was typed meanwhile.
     * @param {(pressed: string) => unknown} submit gets the value of the button
     */
    sentBy: (submit) => ({
      ref: node,
      /** @param {{target: Element}} click */
      onClick: ({ target }) => (sending.pressed = target.closest("button")?.value ?? sending.pressed),
      /** @param {Event} event */
      async onSubmit(event) {
        event.preventDefault();
        const sent = JSON.stringify(values);
        if (sending.underWay.has(sent)) return;
        sending.underWay.add(sent);
        try {
          if (await submit(sending.pressed)) setValues((now) => (JSON.stringify(now) === sent ? {} : now));
        } finally {
          sending.underWay.delete(sent);
        }
      },
    }),
  };
}

/** @type {(form: Form, submit: (pressed: string) => unknown, ...parts: Markup[]) => Markup} */
export const shortForm = (form, submit, ...parts) => html`<form ...${form.sentBy(submit)}>${parts}</form>`;

/** @type {(label: string, kind?: string, value?: string) => Markup} */
export const submitButton = (label, kind, value = "") =>
  html`<button class=${kind} value=${value}>${label}</button>`;

/** @param {Field} described */
export const startOf = ({ start, type, choices }) =>
  start ?? choices?.[0]?.[0] ?? (type === "tick" ? false : type === "file" ? [] : "");

/**
 * What the field shows. A choice that is no longer offered does not count.
 * @type {(form: Form, described: Field) => any}
 */
export function valueIn({ values }, described) {
  const value = values[described.member];
  const isOffered = described.choices?.some(([choice]) => choice === value) ?? value !== undefined;
  return isOffered ? value : startOf(described);
}

/** @type {(form: Form, member: string) => string} */
export const textIn = ({ values }, member) => values[member]?.trim() ?? "";

/**
 * Names to choose from, after a blank. A form goes back to that, so a second press finds nobody chosen.
 * @param {string[]} names
 */
export const blankOr = (names, blank = "") => [["", blank], ...names.map((name) => [name, name])];

/** @param {string[][]} choices */
export const options = (choices) =>
  choices.map(([value, label]) => html`<option value=${value}>${label}</option>`);

/**
 * A file's control takes no value, and forgets its files while it is out of the page.
 * @type {(files: File[]) => (input: HTMLInputElement | null) => void}
 */
const showing = (files) => (input) => {
  if (!input || input.files?.length === files.length) return;
  const chosen = new DataTransfer();
  for (const file of files) chosen.items.add(file);
  input.files = chosen.files;
};

/** @type {(described: Field, value: any, set: (value: unknown) => void) => Markup} */
function control({ member, type, required, choices, placeholder, suggestions, attributes }, value, set) {
  /** @param {{target: HTMLInputElement}} event */
  const onInput = ({ target }) =>
    set(type === "file" ? [...(target.files ?? [])] : type === "tick" ? target.checked : target.value);
  const all = { name: member, required, placeholder, autocomplete: "off", onInput, ...attributes };
  if (choices) return html`<select value=${value} ...${all} children=${options(choices)} />`;
  const ofType = {
    text: { value, list: suggestions && `${member}-suggestions` },
    amount: { value, inputmode: "decimal" },
    date: { value, type },
    number: { value, type, min: 0 },
    numbers: { value },
    lines: { value, rows: 3 },
    tick: { type: "checkbox", checked: value },
    choice: {},
    // Choosing the same file again, after correcting it, counts as cancelling.
    file: { type, ref: showing(value), onChange: onInput, onCancel: onInput },
  };
  return html`<${type === "lines" ? "textarea" : "input"} ...${ofType[type ?? "text"]} ...${all} />`;
}

/** @type {(form: Form, described: Field) => Markup} */
export function field(form, described) {
  const { member, label, type, choices = [], suggestions } = described;
  /** @param {unknown} value */
  const set = (value) => form.set({ [member]: value === startOf(described) ? undefined : value });
  const shown = control(described, valueIn(form, described), described.onInput ?? set);
  if (type === "tick") return html`<label class="tick">${shown}${label}</label>`;
  const isWide = type === "lines" || (type === "choice" && choices.some(([, words]) => words.length > 28));
  return [
    html`<label class=${isWide ? "whole" : ""}><span>${label}</span>${shown}</label>`,
    suggestions && html`<datalist id="${member}-suggestions">${options(blankOr(suggestions))}</datalist>`,
  ];
}
