import { linkedTo, pause } from "../../lib/api.js";
import { button, el, field, input } from "../../lib/dom.js";
import { isRunning } from "../../lib/parts.js";
import { t } from "../../lib/language.js";

/** @import { Linked } from "../../lib/api.js" */
/** @import { LiveGame } from "../../lib/live.js" */

/** A host who reaches for the key to pause at a prize takes about this long. */
const reactionTime = 3000;

/**
 * Draws until it is paused. A prize or a refusal pauses it, and so does a pause while a draw is being retried.
 * @param {LiveGame} live
 * @param {(signal: AbortSignal) => Promise<unknown>} draw
 * @param {(start: () => void) => void} whenAgreed may ask the host before the timer starts
 */
export function drawTimer(live, draw, whenAgreed) {
  const seconds = input("seconds", { type: "number", min: 1, max: 600, value: 8 });
  const toggle = button(t("Start timer"), () => (running ? stop(true) : whenAgreed(run)), "plain timer");
  /** @type {Linked | undefined} */
  let running;
  let isPaused = false;
  let pausedItselfAt = -Infinity;

  /** @param {boolean} resumable */
  function stop(resumable) {
    running?.abort();
    running?.release();
    running = undefined;
    isPaused = resumable && isRunning(live.game);
    toggle.textContent = isPaused ? t("Resume") : t("Start timer");
  }

  async function run() {
    running = linkedTo(live.signal);
    const { signal } = running;
    const wins = live.game.wins.length;
    const rest = () => pause(1000 * Math.max(1, Number(seconds.value)));
    const goesOn = () => !signal.aborted && isRunning(live.game) && live.game.wins.length === wins;
    toggle.textContent = t("Pause");
    // The winner's banner stays for one more interval.
    if (isPaused) await rest();
    while (goesOn() && (await draw(signal)) && goesOn()) await rest();
    if (signal.aborted) return;
    stop(true);
    pausedItselfAt = performance.now();
  }

  function press() {
    const meantToPause = performance.now() - pausedItselfAt < reactionTime;
    pausedItselfAt = -Infinity;
    if (running) stop(true);
    else if (!meantToPause) whenAgreed(run);
  }

  return {
    node: el("div", { class: "actions" }, field(t("Seconds between numbers"), seconds), toggle),
    press,
    pause: () => stop(isPaused || running !== undefined),
    end: () => stop(false),
    isInUse: () => isPaused || running !== undefined,
  };
}
