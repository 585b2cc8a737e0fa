import { call, Refusal } from "./api.js";
import { ignoreSecondClicks } from "./clicks.js";
import { el, fill, part } from "./dom.js";
import { fragment, homeLink, linkWith } from "./settings.js";
import { language, setLanguage, t } from "./language.js";
import { languages } from "./languages.js";
import { unsentOnThisDevice } from "./outbox.js";

/** @import { PageContext, Session } from "./types.js" */

/**
 * @param {Refusal} refusal
 * @param {Session | undefined} session
 */
function deadEnd(refusal, session) {
  const unsent = unsentOnThisDevice();
  return el(
    "div",
    { class: "dead-end stack", role: "alert" },
    el("p", {}, refusal.message),
    unsent > 0 && el("p", {}, t("Scores kept on this device, to be sent with a new link: {}", unsent)),
    session?.role === "host" && el("a", { href: `/${homeLink()}` }, `← ${t("All games")}`),
  );
}

/**
 * Without a session the server's language is unknown, so a refusal is asked for again in the browser's.
 * @param {AbortSignal} signal
 * @returns {Promise<Session>}
 */
async function sessionOf(signal) {
  try {
    return await call("session", { signal });
  } catch {
    await setLanguage(fragment().get("lang") ?? navigator.language, signal);
    return call("session", { signal });
  }
}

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
    /** @type {Session | undefined} */
    let session;
    try {
      session = await sessionOf(signal);
      await setLanguage(fragment().get("lang") ?? session.lang, signal);
      if (signal.aborted) return;
      await show(main, { session, signal });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      current.abort();
      document.body.className = "";
      fill(main, deadEnd(error, session));
    }
  }
  ignoreSecondClicks();
  addEventListener("hashchange", start);
  document.documentElement.setAttribute("data-runs", "");
  start();
}

export function languageChoice() {
  const options = languages.map(({ code, name }) => el("option", { value: code, lang: code }, name));
  const choice = el("select", { class: "language", "aria-label": t("Language") }, options);
  choice.value = language();
  choice.onchange = () => location.assign(linkWith({ lang: choice.value }));
  return choice;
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
