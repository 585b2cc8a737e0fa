// Nobody can scroll a projector, so what is too long for its box is made smaller, or shown a page at a time.
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/language.js";

/** @import { Child } from "../lib/dom.js" */

const pageTime = 5000;

/** @param {HTMLElement} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/** @param {HTMLElement} box whose text is sized by --fit */
export function shrinkToFit(box) {
  box.style.setProperty("--fit", "1");
  for (let fit = 0.92; overflows(box) && fit > 0.25; fit *= 0.92) box.style.setProperty("--fit", `${fit}`);
}

/** Items that start on a page of their own. @typedef {{count: number, render: (first: number, end: number) => Child[]}} Chapter */

/**
 * Shows as many items as the box holds, and then the next ones.
 * @param {HTMLElement} box
 * @param {AbortSignal} signal
 * @returns {(chapters: Chapter[], subject?: string) => void} with another `subject`, it starts again at the first
 */
export function pager(box, signal) {
  /** @type {Chapter[]} */
  let chapters = [];
  let subject = "";
  let [chapter, first, end] = [0, 0, 0];
  let timer = 0;

  /** @param {number} upTo */
  function show(upTo) {
    end = upTo;
    const { count, render } = chapters[chapter];
    const isPart = end - first < count;
    fill(
      box,
      render(first, end),
      isPart &&
        el("p", { class: "page" }, t("{0} of {1}", end > first + 1 ? `${first + 1}–${end}` : end, count)),
    );
  }

  function fit() {
    if (first >= (chapters[chapter]?.count ?? 0)) [chapter, first] = [(chapter + 1) % chapters.length, 0];
    const { count } = chapters[chapter];
    box.style.setProperty("--fit", "1");
    show(Math.min(first + 1, count));
    while (end < count && !overflows(box)) show(end + 1);
    if (overflows(box) && end > first + 1) show(end - 1);
    shrinkToFit(box);
  }

  function turn() {
    first = end;
    fit();
  }

  addEventListener("resize", fit, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
  return (newChapters, newSubject = "") => {
    if (!timer || newSubject !== subject) {
      [chapter, first] = [0, 0];
      clearInterval(timer);
      timer = setInterval(turn, pageTime);
    }
    [chapters, subject] = [newChapters, newSubject];
    fit();
  };
}
