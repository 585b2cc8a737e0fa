// What components need besides their own state. Layout effects run before the next key or tap, so these use them.
import { linkedTo, pause } from "./api.js";
import { createContext, useContext, useLayoutEffect, useRef, useState } from "./html.js";
import { language } from "./language.js";
import { noticing } from "./notice.js";

export const Page = createContext(/** @type {any} */ (null));

/** @returns {PageContext} */
export const usePage = () => useContext(Page);

/**
 * `game` is what is being drawn. After an `await`, `live.game` may be newer.
 * @returns {PageContext & Playing}
 */
export const useGame = () => useContext(Page);

/**
 * For code that outlasts one drawing, and needs the value of the latest.
 * @type {<T>(value: T) => {current: T}}
 */
export function useLatest(value) {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/**
 * Listens to the window.
 * @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) => void}
 */
export function useListener(type, listener) {
  const latest = useLatest(listener);
  // Only once, since a listener that is replaced while its event is under way misses it.
  useLayoutEffect(() => {
    /** @type {typeof listener} */
    const pass = (event) => latest.current(event);
    addEventListener(type, pass);
    return () => removeEventListener(type, pass);
  }, []);
}

/**
 * Starts the work, and anew when an input changes. Its signal aborts then, or when the component goes.
 * @param {(signal: AbortSignal) => Promise<unknown>} work a refusal that it throws is shown
 * @param {unknown[]} inputs
 */
export function useWork(work, inputs) {
  const { signal } = usePage();
  useLayoutEffect(() => {
    const link = linkedTo(signal);
    noticing(() => work(link.signal));
    return link.abort;
  }, inputs);
}

/**
 * The latest answer, if one has come. A late one to older inputs is dropped.
 * @type {<T>(ask: (signal: AbortSignal) => Promise<T>, inputs: unknown[]) => T | undefined}
 */
export function useAnswer(ask, inputs) {
  const [answer, setAnswer] = useState(/** @type {any} */ (undefined));
  useWork(
    (signal) => ask(signal).then((value) => signal.aborted || setAnswer(value)),
    [...inputs, language()],
  );
  return answer;
}

/**
 * Runs one action at a time, and rests after each, so that a double tap is one tap. Its buttons get `attributes`,
 * since disabled ones would lose the focus.
 */
export function useOneAtATime() {
  const [isBusy, setBusy] = useState(false);
  const latest = useLatest(isBusy);
  /** @param {() => Promise<unknown>} action */
  async function run(action) {
    if (latest.current) return;
    setBusy((latest.current = true));
    await Promise.allSettled([action(), pause(500)]);
    setBusy(false);
  }
  return { run, attributes: { "aria-disabled": isBusy } };
}
