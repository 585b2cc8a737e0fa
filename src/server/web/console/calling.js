// Calling numbers: by key, from a bag or on a timer, and aloud.
import { linkedTo, pause } from "../lib/api.js";
import { button, el, field, form, input, submitButton } from "../lib/dom.js";
import { oneAtATime } from "../lib/page.js";
import { group, isRunning, shownIf } from "../lib/parts.js";
import { language, t } from "../lib/language.js";
import { numberOf } from "./typed.js";

/** @import { LiveGame } from "../lib/live.js" */
/** @import { PageContext, View } from "../lib/types.js" */

/**
 * Draws until it is paused. A prize or a refusal pauses it, and so does a pause while a draw is being retried.
 * @param {LiveGame} live
 * @param {(signal: AbortSignal) => Promise<unknown>} draw
 */
function drawTimer(live, draw) {
  const seconds = input("seconds", { type: "number", min: 1, max: 600, value: 8 });
  const toggle = button(t("Start timer"), () => (running ? stop() : run()), "plain");
  /** @type {ReturnType<typeof linkedTo> | undefined} */
  let running;

  function stop() {
    running?.abort();
    running?.release();
    running = undefined;
    toggle.textContent = t("Start timer");
  }

  async function run() {
    running = linkedTo(live.signal);
    const { signal } = running;
    const wins = live.game.wins.length;
    toggle.textContent = t("Pause");
    const goesOn = () => !signal.aborted && isRunning(live.game) && live.game.wins.length === wins;
    while (goesOn() && (await draw(signal)) && goesOn())
      await pause(1000 * Math.max(1, Number(seconds.value)));
    if (!signal.aborted) stop();
  }

  return {
    node: el("div", { class: "actions" }, field(t("Seconds between numbers"), seconds), toggle),
    stop,
    isRunning: () => running !== undefined,
  };
}

/**
 * @param {LiveGame} live
 * @param {PageContext} context
 * @returns {View}
 */
function speech(live, { session }) {
  const wanted = input("speak", { type: "checkbox" });
  const node = field(t("Speak the numbers"), wanted);
  node.hidden = !("speechSynthesis" in window);
  let calls = live.game.drawn.length;
  return {
    node,
    update({ drawn }) {
      const number = drawn.length > calls ? drawn.at(-1) : undefined;
      calls = drawn.length;
      if (!number || !wanted.checked) return;
      const utterance = new SpeechSynthesisUtterance(
        language() === "it" ? `${number}, ${session.smorfia[number - 1]}` : `${number}`,
      );
      utterance.lang = language();
      speechSynthesis.cancel();
      speechSynthesis.speak(utterance);
    },
  };
}

/**
 * The space bar is the host's key, also after a click on some button. Only a button reached with Tab keeps it.
 * @param {() => void} act
 * @param {AbortSignal} signal
 */
function onSpaceBar(act, signal) {
  let isTabbing = false;
  /** @param {KeyboardEvent} event */
  function onKey(event) {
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
  const timer = drawTimer(live, draw);

  const drawButton = el(
    "button",
    { type: "button", class: "huge", onclick: () => guarded(draw) },
    t("Draw"),
    el("small", {}, t("space bar")),
  );
  const undoButton = button(t("Undo"), () => guarded(undo), "plain");
  const guarded = oneAtATime([drawButton, undoButton]);
  function undo() {
    timer.stop();
    return live.move({ command: "undo", if_move: live.game.move });
  }
  if (!bag)
    onSpaceBar(
      () => (timer.isRunning() ? timer.stop() : isRunning(live.game) && guarded(draw)),
      context.signal,
    );

  const number = input("number", { inputmode: "numeric", required: true, autofocus: bag });
  /** @param {Record<string, string>} values */
  async function enterBall(values) {
    // Emptied at once and not waited for, or a refused 5 would turn the next ball into 57.
    number.value = "";
    live.move(drawing({ number: numberOf(values.number ?? "") }), { about: values.number });
  }
  const ball = form(enterBall, field(t("Ball from the bag"), number), submitButton(t("Enter")));
  const whilePlaying = el("div", { class: "stack" }, !bag && [drawButton, timer.node], ball);
  const view = group(
    el("section", { class: "panel stack" }),
    !bag &&
      shownIf(
        field(t("A word from the room (optional)"), salt),
        (game) => game.fairness.salt === null && isRunning(game),
      ),
    shownIf(whilePlaying, isRunning),
    group(el("div", { class: "actions" }), undoButton, speech(live, context)),
  );
  return { ...view, stopTimer: timer.stop };
}
