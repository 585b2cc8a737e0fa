import { Refusal } from "./api.js";
import { part } from "./dom.js";
import { translatedRefusal } from "./words.js";

let timer = 0;

/** @param {string} text shown for a while; empty clears it */
export function notify(text) {
  clearTimeout(timer);
  Object.assign(part("#notice"), { hidden: !text, textContent: text });
  if (text) timer = setTimeout(() => notify(""), 4000 + 50 * text.length);
}

/** @param {Refusal} refusal */
export const explain = (refusal) => translatedRefusal(refusal.code) ?? refusal.message;

/** @param {Headers} headers of a reply that may carry a warning */
export const showWarning = (headers) => notify(decodeURIComponent(headers.get("Gamelog-Warning") ?? ""));

/**
 * Shows a refusal instead of throwing it, and then gives nothing.
 * @template T
 * @param {() => Promise<T>} work
 */
export async function noticing(work) {
  notify("");
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) notify(explain(error));
    else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
    return undefined;
  }
}
