import { Refusal } from "./api.js";
import { part } from "./dom.js";

let timer = 0;
let showsRefusal = false;

/** @param {string} text shown for a while, however soon the next move follows; empty clears it */
export function notify(text) {
  clearTimeout(timer);
  showsRefusal = false;
  Object.assign(part("#notice"), { hidden: !text, textContent: text });
  if (text) timer = setTimeout(() => notify(""), 4000 + 50 * text.length);
}

export function clearRefusal() {
  if (showsRefusal) notify("");
}

/** @param {Headers} headers of a reply that may carry a notice */
export const noticeIn = (headers) => decodeURIComponent(headers.get("Gamelog-Notice") ?? "");

/** @param {Headers} headers */
export function showNotice(headers) {
  if (noticeIn(headers)) notify(noticeIn(headers));
}

/**
 * Shows a refusal instead of throwing it, and then gives nothing.
 * @template T
 * @param {() => Promise<T>} work
 * @param {string} [about] what was entered, to put in front of the refusal
 */
export async function noticing(work, about) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return undefined;
    if (!(error instanceof Refusal)) throw error;
    notify(about ? `${about}: ${error.message}` : error.message);
    showsRefusal = true;
    return undefined;
  }
}
