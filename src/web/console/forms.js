// The console's forms are drawn from the kinds' tables of options, which the server hands over in the page's language.
// So a new option needs nothing here. The server judges whatever is entered.
import { call } from "../lib/api.js";
import { field, startOf, valueIn } from "../lib/form.js";
import { Fragment, html } from "../lib/html.js";
import { distinct } from "../lib/lists.js";
import { fold, hint } from "../lib/widgets.js";
import { language } from "../lib/language.js";

/** By member: what a page adds to a field, or false to leave it out. @typedef {Record<string, Partial<Field> | boolean>} Changes */

/** By rules, and then by command. @type {Record<string, Record<string, Field[]>>} */
let forms = {};

/** @param {AbortSignal} signal */
export async function loadForms(signal) {
  forms = await call(`/console/forms/${language()}.json`, { signal });
}

/**
 * @param {string} rules
 * @param {string} command
 * @param {Changes} [changes]
 * @param {Values} [stored] each field starts from the member of its name
 * @returns {Field[]}
 */
export const fieldsOf = (rules, command, changes = {}, stored = {}) =>
  forms[rules][command].flatMap((each) => {
    const [change, value] = [changes[each.member], stored[each.member] ?? undefined];
    const asText = value === undefined ? value : [value].flat().join(each.type === "lines" ? "\n" : " ");
    return change === false
      ? []
      : { ...each, start: each.type === "tick" ? value : asText, ...Object(change) };
  });

/**
 * First the fields that are always in view, and then each section, folded away.
 * @type {(form: Form, fields: Field[]) => Markup}
 */
export function drawFields(form, fields) {
  /** @param {string} [heading] */
  const under = (heading) =>
    fields.flatMap((each) => {
      const parts = [hint(each.hint), (each.editor ?? field)(form, each)];
      return each.section === heading ? html`<${Fragment} key=${each.member} children=${parts} />` : [];
    });
  const headings = distinct(fields.flatMap(({ section }) => section ?? []));
  /** What a set-up has filled in is shown. */
  const isOpen = (/** @type {string} */ heading) =>
    fields.some(({ member, section }) => section === heading && form.values.unfolded?.includes(member));
  return [
    under(),
    headings.map((summary) =>
      fold({ summary, isOpen: isOpen(summary) }, html`<fieldset>${under(summary)}</fieldset>`),
    ),
  ];
}

/** @type {(form: Form, submit: (pressed: string) => unknown, fields: Field[], ...after: Markup[]) => Markup} */
export const longForm = (form, submit, fields, ...after) =>
  html`<form class="long" ...${form.sentBy(submit)}>${[drawFields(form, fields), after]}</form>`;

/**
 * What is no number is passed on as it was typed, so that the refusal can quote it.
 * @param {string} text
 */
export const numberOf = (text) => (/^\d+$/.test(text) ? Number(text) : text);

/** @param {string} text */
export const numbersOf = (text) => text.match(/[^\s,;]+/g)?.map(numberOf) ?? [];

/** @param {string} text */
export const linesOf = (text) => text.split("\n").flatMap((line) => line.trim() || []);

/**
 * An emptied field takes away what is stored, which a 0 does for a number or an amount.
 * @type {(described: Field, value: any) => unknown}
 */
function memberOf({ type, sentAs }, value) {
  if (sentAs) return sentAs(value);
  if (type === "tick") return value;
  if (type === "file") return value[0];
  if (type === "lines") return linesOf(value);
  if (type === "number") return numberOf(value.trim() || "0");
  if (type === "numbers") return numbersOf(value.trim() || "0");
  return value.trim() || (type === "amount" ? "0" : "");
}

/**
 * Blanks around a text make no difference, and nor does what a request leaves out.
 * @type {(described: Field, value: any) => string}
 */
const gistOf = ({ sentAs }, value) => JSON.stringify(sentAs?.(value) ?? value.trim?.() ?? value);

/**
 * The members for the fields that are not as they started.
 * @type {(form: Form, fields: Field[]) => Values}
 */
export function requestOf(form, fields) {
  const members = fields.flatMap((each) => {
    const value = valueIn(form, each);
    const isSent = each.isAlwaysSent || gistOf(each, value) !== gistOf(each, startOf(each));
    return isSent ? [[each.member, memberOf(each, value)]] : [];
  });
  return Object.fromEntries(members);
}
