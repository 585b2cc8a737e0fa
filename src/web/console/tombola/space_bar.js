import { useListener } from "../../lib/hooks.js";
import { useRef } from "../../lib/html.js";

/**
 * The space bar is the host's key, also after a click on some button. Only a button reached with Tab keeps it.
 * @param {(() => void) | false} act false leaves the key alone
 */
export function useSpaceBar(act) {
  const isTabbing = useRef(false);
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!act) return;
    const target = /** @type {HTMLElement} */ (event.target);
    isTabbing.current ||= event.key === "Tab";
    if (event.key === "Escape") target.blur();
    const takeSpaces = `input, textarea, select, summary${isTabbing.current ? ", button" : ""}`;
    if (event.key !== " " || target.matches(takeSpaces)) return;
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat) act();
  }
  useListener("pointerdown", () => (isTabbing.current = false));
  useListener("keydown", onKey);
  useListener("keyup", onKey);
  // A box that was ticked with the mouse must not keep the space bar for itself.
  useListener("click", (event) => {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    if (act && event.detail > 0 && focused?.matches("summary, [type=checkbox]")) focused.blur();
  });
}
