import { call, Refusal, showOffline } from "./api.js";
import { el, fill, part } from "./dom.js";
import { fragment, linkWith } from "./settings.js";
import { otherLanguages, setLanguage } from "./language.js";

/** @import { PageContext } from "./types.js" */

/**
 * Shows the page, and builds it anew whenever its link changes.
 * @param {(main: HTMLElement, context: PageContext) => Promise<void>} show
 */
export function runPage(show) {
  let current = new AbortController();
  async function start() {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    const main = part("main");
    setLanguage(fragment().get("lang") ?? navigator.language);
    try {
      const session = await call("session", { signal });
      setLanguage(fragment().get("lang") ?? session.lang);
      await show(main, { session, signal });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      showOffline(false);
      fill(main, el("p", { class: "dead-end", role: "alert" }, error.message));
    }
  }
  addEventListener("hashchange", start);
  start();
}

export function languageLinks() {
  const links = document.createDocumentFragment();
  for (const { code, name } of otherLanguages())
    links.append(el("a", { href: linkWith({ lang: code }), lang: code }, name));
  return links;
}

/**
 * Runs one action at a time, and rests after each, so that a double tap is one tap.
 * @param {HTMLElement[]} buttons marked as unavailable meanwhile; they keep the focus, which disabled ones lose
 * @returns {(action: () => Promise<unknown>) => Promise<void>}
 */
export function oneAtATime(buttons) {
  let busy = false;
  /** @param {boolean} value */
  function setBusy(value) {
    busy = value;
    for (const button of buttons) button.setAttribute("aria-disabled", String(value));
  }
  return async (action) => {
    if (busy) return;
    setBusy(true);
    await Promise.allSettled([action(), new Promise((resolve) => setTimeout(resolve, 500))]);
    setBusy(false);
  };
}
