// What every page does: it learns its session and language from its link, and then draws its view.
import { call, isOffline, Refusal } from "./api.js";
import { ignoreSecondClicks } from "./clicks.js";
import { Page } from "./hooks.js";
import { html, render, useLayoutEffect } from "./html.js";
import { noticeText } from "./notice.js";
import { redraw, useRedraw } from "./redraw.js";
import { consoleLink, fragment, namesStartingWith, unsentScore } from "./settings.js";
import { setLanguage, t } from "./language.js";

/** With another `key`, the view starts afresh. @type {{key: string, context: object, View: View}} */
let shown = { key: "", context: {}, View: () => null };
let visits = 0;

/** @param {Element} part */
export const focusIn = (part) =>
  /** @type {HTMLElement | null} */ (part.querySelector("[autofocus]"))?.focus({ preventScroll: true });

function Frame() {
  useRedraw();
  const { key, context, View } = shown;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    focusIn(document.body);
  }, [key]);
  return html`
    <p id="offline" role="alert" hidden=${!isOffline()}>${isOffline() && t("Offline. Trying again…")}</p>
    <main>
      <${Page.Provider} key=${key} value=${context}><${View} /><//>
    </main>
    <div id="held" class="stack held" role="alert"></div>
    <p id="notice" role="status" hidden=${!noticeText()}>${noticeText()}</p>
  `;
}

/** @type {(refusal: Refusal, session?: Session) => View} */
const deadEnd = (refusal, session) => () => {
  const unsent = namesStartingWith(unsentScore).length;
  return html`<div class="dead-end stack" role="alert">
    <p>${refusal.message}</p>
    ${unsent > 0 && html`<p>${t("Scores kept on this device, to be sent with a new link: {}", unsent)}</p>`}
    ${session?.role === "host" && html`<a href="/${consoleLink()}">← ${t("All games")}</a>`}
  </div>`;
};

/**
 * Without a session the server's language is unknown, so a refusal is asked for again in the browser's.
 * @type {(signal: AbortSignal) => Promise<Session>}
 */
const sessionOf = (signal) =>
  call("session", { signal }).catch(async () => {
    await setLanguage(fragment().get("lang") ?? navigator.language, signal);
    return call("session", { signal });
  });

/**
 * Opens the page, and again whenever its link changes. The old view stays until the new one is shown.
 * @param {(context: PageContext) => Promise<unknown>} open a Refusal that it throws ends the page
 * @param {Session["role"]} [onlyFor]
 */
export function runPage(open, onlyFor) {
  let current = new AbortController();
  async function visit() {
    current.abort();
    const { signal } = (current = new AbortController());
    const number = ++visits;
    /** @type {Session | undefined} */
    let session;
    /** @type {PageContext["show"]} */
    function show(title, View, playing) {
      if (signal.aborted) return;
      document.title = title;
      shown = { key: `${number} ${playing?.game.uuid}`, context: { session, signal, ...playing }, View };
      redraw();
    }
    try {
      session = await sessionOf(signal);
      await setLanguage(fragment().get("lang") ?? session.lang, signal);
      if (onlyFor && session.role !== onlyFor)
        throw new Refusal({ code: "forbidden", message: t("This link does not allow that.") });
      if (!signal.aborted) await open({ session, signal, show });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      show(document.title, deadEnd(error, session));
      current.abort();
    }
  }
  document.getElementById("too-old")?.remove();
  render(html`<${Frame} />`, /** @type {Element} */ (document.getElementById("page")));
  ignoreSecondClicks();
  addEventListener("hashchange", visit);
  // Another tab has changed what this device remembers.
  addEventListener("storage", redraw);
  visit();
}
