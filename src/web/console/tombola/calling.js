// Calling numbers: by key, from a bag or on a timer. No control here moves or goes as the game goes on.
import { el, field, form, input, submitButton } from "../../lib/dom.js";
import { oneAtATime } from "../../lib/page.js";
import { group, isRunning, redrawn } from "../../lib/parts.js";
import { lastCall, openPrize } from "../../lib/tombola_parts.js";
import { t } from "../../lib/language.js";
import { openingQuestion } from "./opening.js";
import { speech } from "./speech.js";
import { drawTimer } from "./timer.js";
import { numberOf } from "../typed.js";
import { undoControl } from "../undo.js";

/** @import { LiveGame } from "../../lib/live.js" */
/** @import { Game, PageContext } from "../../lib/types.js" */

/**
 * A draw in a game that waits would close its sales for good.
 * @param {Game} game
 */
const isCalled = (game) => isRunning(game) && !game.waits;

/**
 * The space bar is the host's key, also after a click on some button. Only a button reached with Tab keeps it.
 * @param {() => void} act
 * @param {Node} control the key is its only while it is shown
 * @param {AbortSignal} signal
 */
function onSpaceBar(act, control, signal) {
  let isTabbing = false;
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!control.isConnected) return;
    const target = /** @type {HTMLElement} */ (event.target);
    isTabbing ||= event.key === "Tab";
    if (event.key === "Escape") target.blur();
    if (event.key !== " " || target.matches(`input, textarea, select, summary${isTabbing ? ", button" : ""}`))
      return;
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat) act();
  }
  addEventListener("pointerdown", () => (isTabbing = false), { signal });
  addEventListener("keydown", onKey, { signal });
  addEventListener("keyup", onKey, { signal });
  // A box that was ticked with the mouse must not keep the space bar for itself.
  addEventListener(
    "click",
    (event) => {
      if (event.detail > 0 && document.activeElement?.matches("summary, [type=checkbox]"))
        /** @type {HTMLElement} */ (document.activeElement).blur();
    },
    { signal },
  );
}

/**
 * @param {LiveGame} live
 * @param {PageContext} context
 */
export function calling(live, context) {
  const { bag } = live.game;
  const salt = input("salt");
  /** @param {object} fields */
  const drawing = (fields = {}) => ({
    command: "draw",
    salt: live.game.fairness.salt ?? salt.value.trim(),
    ...fields,
  });
  /** @param {AbortSignal} [signal] */
  const draw = (signal) => live.move(drawing({ if_move: live.game.move }), { signal });
  const opening = openingQuestion(live, () => takeFocus());
  const timer = drawTimer(live, draw, opening.before);

  const number = input("number", { inputmode: "numeric", required: true, autofocus: bag });
  const drawButton = el(
    "button",
    { type: "button", class: "huge", onclick: drawByHand },
    t("Draw"),
    el("small", {}, t("space bar")),
  );
  /** So that the next key goes to the next number, and not to the button that was just pressed. */
  const takeFocus = () => (bag ? number : drawButton).focus({ preventScroll: true });
  const undo = undoControl(live, {
    run(takeBack) {
      timer.pause();
      takeFocus();
      guarded(takeBack);
    },
  });
  const guarded = oneAtATime([drawButton, undo.button]);

  function drawByHand() {
    timer.end();
    if (isCalled(live.game)) opening.before(() => guarded(draw));
  }
  if (!bag) onSpaceBar(() => (timer.isInUse() ? timer.press() : drawByHand()), drawButton, context.signal);

  const unsent = el("p", { class: "unsent" });
  /** @param {string} typed */
  function sendBall(typed) {
    const waiting = unsent.appendChild(el("span", {}, `${t("Not stored yet: {}.", typed)} `));
    live.move(drawing({ number: numberOf(typed) }), { about: typed }).finally(() => waiting.remove());
  }
  /** @param {Record<string, string>} values */
  async function enterBall({ number: typed = "" }) {
    // Emptied at once and not waited for, or a refused 5 would turn the next ball into 57.
    number.value = "";
    number.focus();
    opening.before(() => sendBall(typed), typed);
  }
  const ball = form(enterBall, field(t("Ball from the bag"), number), submitButton(t("Enter")));
  const whilePlaying = el(
    "fieldset",
    {},
    el("div", { class: "stack" }, !bag && [drawButton, timer.node], ball),
  );
  const view = group(
    el("section", { class: "panel stack" }),
    group(
      el("div", { class: "under-question" }),
      redrawn(el("div", { class: "call compact steady" }), (game) => [
        ...lastCall(game, context.session),
        openPrize(game),
      ]),
      opening,
    ),
    whilePlaying,
    undo,
    !bag && field(t("A word from the room (optional)"), salt),
    speech(live.game, context),
    unsent,
  );
  return {
    node: view.node,
    /** @param {Game} game */
    update(game) {
      const resumes = whilePlaying.disabled && isCalled(game);
      whilePlaying.disabled = !isCalled(game);
      salt.disabled = game.fairness.salt !== null || !isRunning(game);
      if (game.fairness.salt !== null) salt.value = game.fairness.salt;
      view.update(game);
      if (resumes) takeFocus();
    },
    pauseTimer: timer.pause,
    takeFocus,
  };
}
