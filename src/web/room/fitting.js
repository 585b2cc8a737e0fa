// Nobody can scroll a projector, so what is too long for its box is made smaller, or shown a page at a time.
import { useLatest, useListener } from "../lib/hooks.js";
import { html, render, useLayoutEffect, useRef } from "../lib/html.js";
import { t } from "../lib/language.js";

/** Items that start on a page of their own. @typedef {{count: number, draw: (first: number, end: number) => Markup}} Chapter */

const pageTime = 5000;

/** @param {HTMLElement} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/** @param {HTMLElement} box whose text is sized by --fit */
function shrinkToFit(box) {
  box.style.setProperty("--fit", "1");
  for (let fit = 0.92; overflows(box) && fit > 0.25; fit *= 0.92) box.style.setProperty("--fit", `${fit}`);
}

/**
 * Gives a ref for a box, which is fitted after each drawing and each change of the window's size.
 * @param {(box: HTMLElement) => void} fit
 */
export function useFitted(fit = shrinkToFit) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const fitNow = () => void (box.current && fit(box.current));
  useLayoutEffect(fitNow);
  useListener("resize", fitNow);
  return box;
}

/**
 * Gives a ref for an empty box, which then shows as many items as it holds, and later the next ones. Only drawing
 * them tells how many that is, so the box is a root of its own, which is drawn again and again before it is painted.
 * @param {Chapter[]} chapters
 * @param {unknown} [subject] with another, it starts again at the first
 */
export function usePaged(chapters, subject) {
  const { current: page } = useRef({ chapter: 0, first: 0, end: 0 });

  /** @param {HTMLElement} box */
  function fit(box) {
    if (page.first >= (chapters[page.chapter]?.count ?? 0))
      Object.assign(page, { chapter: (page.chapter + 1) % chapters.length, first: 0 });
    const [{ count, draw }, { first }] = [chapters[page.chapter], page];
    /** @param {number} end */
    function show(end) {
      page.end = end;
      const which = t("{0} of {1}", end > first + 1 ? `${first + 1}–${end}` : end, count);
      render([draw(first, end), end - first < count && html`<p class="page">${which}</p>`], box);
    }
    box.style.setProperty("--fit", "1");
    show(Math.min(first + 1, count));
    while (page.end < count && !overflows(box)) show(page.end + 1);
    if (overflows(box) && page.end > first + 1) show(page.end - 1);
    shrinkToFit(box);
  }

  const turn = useLatest(() => {
    page.first = page.end;
    if (box.current) fit(box.current);
  });
  useLayoutEffect(() => {
    Object.assign(page, { chapter: 0, first: 0 });
    const timer = setInterval(() => turn.current(), pageTime);
    return () => clearInterval(timer);
  }, [subject]);
  const box = useFitted(fit);
  return box;
}
