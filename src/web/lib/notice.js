// The line at the bottom of a page, which says what a move did or why it was refused.
import { Refusal } from "./api.js";
import { redraw } from "./redraw.js";

/** A refusal `isAbout` an entry that the host may have typed blind. */
let notice = { text: "", isRefusal: false, isAbout: false };
let timer = 0;

export const noticeText = () => notice.text;

function clear() {
  notice = { text: "", isRefusal: false, isAbout: false };
  redraw();
}

/** @param {string} text shown for a while, however soon the next move follows; empty changes nothing */
export function notify(text, isRefusal = false, isAbout = false) {
  if (!text) return;
  notice = { text, isRefusal, isAbout };
  clearTimeout(timer);
  timer = setTimeout(clear, 4000 + 50 * text.length);
  redraw();
}

export const clearRefusal = () => notice.isRefusal && clear();

/** Whatever is tried next gets its own answer. */
export function clearRefusalAtNextTry() {
  const forget = () => !notice.isAbout && clearRefusal();
  addEventListener("submit", forget, { capture: true });
  addEventListener("hashchange", forget);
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
    if (error instanceof Refusal)
      notify(about ? `${about}: ${error.message}` : error.message, true, Boolean(about));
    else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
    return undefined;
  }
}
