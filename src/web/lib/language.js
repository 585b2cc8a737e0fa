// Phrases are written in English where they are used. scripts/translations finds them by the names `t` and `plural`.
import { languages } from "./languages.js";

let current = languages[0];
/** @type {Map<string, string[]>} */
let translations = new Map();

/**
 * The same in every language, for a text that `t` has given.
 * @param {string} text
 */
export const inEnglish = (text) => [...translations].find(([, forms]) => forms[0] === text)?.[0] ?? text;

export const language = () => current.code;

/**
 * Fetches that language's phrases, so that a phone pays for no other. Without a connection the words stay as they are.
 * @param {string} tag such as "it" or "it-CH"
 * @param {AbortSignal} signal
 */
export async function setLanguage(tag, signal) {
  const wanted = languages.find(({ code }) => code === tag.split("-")[0]) ?? languages[0];
  if (wanted === current) return;
  /** @type {string[][] | undefined} */
  const entries = await fetch(`/lib/phrases/${wanted.code}.json`, { signal })
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  if (!entries) return;
  current = wanted;
  translations = new Map(entries.map(([english, ...forms]) => [english, forms]));
  document.documentElement.lang = current.code;
}

/**
 * @param {string} template in which `{}` stands for the next value, and `{1}` for the second
 * @param {(string | number)[]} values
 */
function filled(template, values) {
  let next = 0;
  return template.replace(/\{(\d?)\}/g, (_, index) => String(values[index === "" ? next++ : Number(index)]));
}

/** @type {(english: string, ...values: (string | number)[]) => string} */
export const t = (english, ...values) => filled(translations.get(english)?.[0] ?? english, values);

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count the first value, which chooses the form
 * @param {...(string | number)} values
 */
export function plural(one, many, count, ...values) {
  const template = translations.get(one)?.[current.formFor(count)] ?? (count === 1 ? one : many);
  return filled(template, [count, ...values]);
}

/** @param {string} time a moment, or a day such as 2027-03-07, which is the same in every time zone */
export const dayOf = (time) =>
  new Date(time.includes("T") ? time : `${time}T12:00`).toLocaleDateString(language(), { dateStyle: "long" });

/**
 * As the reports write it: €2.50 and CHF 2.50, but with a decimal comma 2,50 €.
 * @type {(cents: number, currency: Currency) => string}
 */
export function money(cents, currency) {
  const sign = cents < 0 ? "-" : "";
  const amount = (Math.abs(cents) / 100).toLocaleString(language(), { minimumFractionDigits: 2 });
  if (!currency) return sign + amount;
  if (/,\d\d$/.test(amount)) return `${sign}${amount}\u00a0${currency}`;
  const isSymbol = currency.length === 1 || currency.endsWith("$");
  return `${sign}${currency}${isSymbol ? "" : "\u00a0"}${amount}`;
}
