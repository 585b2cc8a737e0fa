// What every page does: it learns its session and language from its link, and then draws its view.
import { call, isOffline, Refusal } from "./api.js";
import { ignoreSecondClicks } from "./clicks.js";
import { Page } from "./hooks.js";
import { html, render, useLayoutEffect, useRef } from "./html.js";
import { clearRefusalAtNextTry, noticeText, noticing } from "./notice.js";
import { distinct } from "./lists.js";
import { redraw, useRedraw } from "./redraw.js";
import { consoleLink, fragment, linkWith, namesStartingWith, recall, unsentScore } from "./settings.js";
import { setLanguage, t } from "./language.js";

/** With another `key`, the view starts afresh. @type {{key: string, context: object, View: View}} */
let shown = { key: "", context: {}, View: () => null };
let visits = 0;

/** @param {Element} part */
export const focusIn = (part) =>
  /** @type {HTMLElement | null} */ (part.querySelector("[autofocus]"))?.focus({ preventScroll: true });

/**
 * The bars take the bottom of the window, and the control in use moves up out of their way.
 * @param {HTMLElement | null} bars
 */
function keepClearOf(bars) {
  const inUse = document.activeElement?.closest("form, button");
  const height = bars?.offsetHeight ?? 0;
  document.documentElement.style.scrollPaddingBottom = `${height}px`;
  const { top = 0, bottom = 0 } = inUse?.getBoundingClientRect() ?? {};
  const covered = Math.min(bottom, innerHeight) - (innerHeight - height);
  if (covered > 0 && top < innerHeight && !bars?.contains(inUse ?? null)) scrollBy(0, covered + 4);
}

function Frame() {
  useRedraw();
  const { key, context, View } = shown;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    focusIn(document.body);
  }, [key]);
  const bars = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => keepClearOf(bars.current), [noticeText(), isOffline()]);
  return html`
    <main>
      <${Page.Provider} key=${key} value=${context}><${View} /><//>
    </main>
    <div ref=${bars} class="bars">
      <div id="held" class="stack held" role="alert"></div>
      <p id="notice" role="status">${noticeText()}</p>
      <p id="offline" role="alert">${isOffline() ? t("Offline. Trying again…") : ""}</p>
    </div>
  `;
}

/** A line for each match that this device has scores of. */
function unsentScores() {
  const matches = namesStartingWith(unsentScore).map((name) => recall(name, { match: "" }).match);
  return distinct(matches).map((match) => {
    const count = matches.filter((each) => each === match).length;
    return html`<p>
      ${t("Scores kept on this device for “{}”, to be sent with its new link: {}", match, count)}
    </p>`;
  });
}

/** @type {(refusal: Refusal, session?: Session) => View} */
const deadEnd = (refusal, session) => () => {
  return html`<div class="dead-end stack" role="alert">
    <p>${refusal.message}</p>
    ${unsentScores()} ${session?.role === "host" && html`<a href="/${consoleLink()}">← ${t("All games")}</a>`}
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
 * @param {(signal: AbortSignal) => Promise<unknown>} [loadWords] whatever else the page needs in its language
 */
export function runPage(open, onlyFor, loadWords) {
  let current = new AbortController();
  let place = "";
  /** Another language leaves the page, and all that was typed into it, as it is. */
  async function follow() {
    const { signal } = current;
    const wanted = fragment().get("lang");
    if (place !== linkWith({ lang: null }) || !wanted || signal.aborted) return visit();
    await setLanguage(wanted, signal);
    await noticing(async () => loadWords?.(signal));
    redraw();
  }
  async function visit() {
    place = linkWith({ lang: null });
    current.abort();
    const { signal } = (current = new AbortController());
    const number = ++visits;
    /** @type {Session | undefined} */
    let session;
    /** @type {PageContext["show"]} */
    function show(title, View, playing) {
      if (signal.aborted) return;
      document.title = title;
      shown = {
        key: `${number} ${playing?.game.uuid}`,
        context: { session, signal, show, ...playing },
        View,
      };
      redraw();
    }
    try {
      session = await sessionOf(signal);
      await setLanguage(fragment().get("lang") ?? session.lang, signal);
      if (onlyFor && session.role !== onlyFor)
        throw new Refusal({ code: "forbidden", message: t("This link does not allow that.") });
      await loadWords?.(signal);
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
  addEventListener("hashchange", follow);
  clearRefusalAtNextTry();
  // Another tab has changed what this device remembers.
  addEventListener("storage", redraw);
  visit();
}
