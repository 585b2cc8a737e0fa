import { pause } from "../../lib/api.js";
import { field, useForm, valueIn } from "../../lib/form.js";
import { useGame, useLatest, useWork } from "../../lib/hooks.js";
import { useRef, useState } from "../../lib/html.js";
import { isRunning } from "../../lib/parts.js";
import { actions, button } from "../../lib/widgets.js";
import { t } from "../../lib/language.js";

/** A host who reaches for the key to pause at a prize takes about this long. */
const reactionTime = 3000;

/**
 * Draws until it is paused. A prize or a refusal pauses it, and so does a pause while a draw is being retried.
 * @param {(signal: AbortSignal) => Promise<unknown>} draw
 * @param {(start: () => void) => void} whenAgreed may ask the host before the timer starts
 */
export function useTimer(draw, whenAgreed) {
  const { live } = useGame();
  const form = useForm();
  const [status, setStatus] = useState(/** @type {"off" | "started" | "paused" | "resumed"} */ ("off"));
  const pausedItselfAt = useRef(-Infinity);
  const attributes = { type: "number", min: 1, max: 600 };
  const interval = { member: "seconds", label: t("Seconds between numbers"), start: "8", attributes };
  const seconds = useLatest(Math.max(1, Number(valueIn(form, interval))));
  const isOn = status === "started" || status === "resumed";

  const start = () => whenAgreed(() => setStatus((old) => (old === "paused" ? "resumed" : "started")));
  const stop = () => setStatus((old) => (old !== "off" && isRunning(live.game) ? "paused" : "off"));

  /** @param {AbortSignal} signal */
  async function run(signal) {
    const wins = live.game.wins.length;
    const goesOn = () => !signal.aborted && isRunning(live.game) && live.game.wins.length === wins;
    // The winner's banner stays for one more interval.
    if (status === "resumed") await pause(1000 * seconds.current);
    while (goesOn() && (await draw(signal)) && goesOn()) await pause(1000 * seconds.current);
    if (signal.aborted) return;
    stop();
    pausedItselfAt.current = performance.now();
  }
  useWork(async (signal) => isOn && run(signal), [status]);

  /** What the space bar does. */
  function press() {
    const meantToPause = performance.now() - pausedItselfAt.current < reactionTime;
    pausedItselfAt.current = -Infinity;
    if (isOn) stop();
    else if (!meantToPause) start();
  }

  const label = isOn ? t("Pause") : status === "paused" ? t("Resume") : t("Start timer");
  const controls = actions(field(form, interval), button(label, isOn ? stop : start, "plain timer"));
  return { controls, isInUse: status !== "off", press, pause: stop, end: () => setStatus("off") };
}
