// No control fires twice for one double click, nor does one that has come under the pointer between the two.

const doubleClickTime = 500;
const doubleClickReach = 12;

/** A control that is meant to be tapped quickly, such as an arrow, has the attribute `data-repeats`. */
export function ignoreSecondClicks() {
  /** @type {{control: Element, click: MouseEvent} | undefined} */
  let first;
  /** @param {MouseEvent} click */
  function onClick(click) {
    const control = /** @type {Element} */ (click.target).closest("button, a, summary, label.tick");
    // The keyboard's clicks have no count.
    if (!control || click.detail === 0 || !click.isTrusted) return;
    const isClose =
      first !== undefined &&
      click.timeStamp - first.click.timeStamp < doubleClickTime &&
      Math.hypot(click.clientX - first.click.clientX, click.clientY - first.click.clientY) < doubleClickReach;
    // A label's click comes once more, for its box, so only the browser's own count will do there.
    const isSecond = control.matches("button") ? isClose : click.detail > 1;
    if (isSecond && !(control === first?.control && control.hasAttribute("data-repeats"))) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else {
      first = { control, click };
    }
  }
  addEventListener("click", onClick, { capture: true });
  for (const type of ["keydown", "input"])
    addEventListener(type, () => (first = undefined), { capture: true });
}
