import { part } from "./dom.js";
import { fragment } from "./settings.js";
import { language, t } from "./language.js";

/** The server answered, and said no. */
export class Refusal extends Error {
  /** @param {{code: string, message: string}} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The requests and streams that are trying again. On bad Wi-Fi, one gets through while another does not. */
const cutOff = new Set();

export const isOffline = () => cutOff.size > 0;

/**
 * The page says that it is offline as long as anything is cut off.
 * @param {object} who
 * @param {boolean} isCutOff
 */
export function setCutOff(who, isCutOff) {
  if (isCutOff) cutOff.add(who);
  else cutOff.delete(who);
  Object.assign(part("#offline"), {
    hidden: !isOffline(),
    textContent: isOffline() ? t("Offline. Trying again…") : "",
  });
}

/** @typedef {{body?: object, token?: string, signal?: AbortSignal, headers?: Record<string, string>, key?: string}} Options */

/**
 * One attempt. Throws a Refusal, or the network's error.
 * @param {string} path
 * @param {Options} options
 */
export async function attempt(path, { body, token, signal, headers }) {
  const url = new URL(`/api/${path}`, location.origin);
  url.searchParams.set("lang", language());
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: {
      Authorization: `Bearer ${token ?? fragment().get("token") ?? ""}`,
      "Gamelog-Page": "1",
      ...headers,
    },
    signal,
  });
  if (!response.ok) throw new Refusal((await response.json()).error);
  return response;
}

/** @typedef {{signal: AbortSignal, abort: () => void, release: () => void}} Linked */

/**
 * A controller that also aborts when `signal` does, until `release` is called.
 * @param {AbortSignal | undefined} signal
 * @returns {Linked}
 */
export function linkedTo(signal) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  signal?.addEventListener("abort", abort);
  return { signal: controller.signal, abort, release: () => signal?.removeEventListener("abort", abort) };
}

/** Pages on the room's network are no secure context, so they lack crypto.randomUUID. */
export const freshKey = () =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(36)).join("-");

/**
 * Every try of a move has the same key, so it counts once.
 * @param {string} path
 * @param {Options} options
 * @param {() => void} onFailure
 */
async function keepTrying(path, options, onFailure) {
  const headers = options.body ? { "Idempotency-Key": options.key ?? freshKey() } : undefined;
  for (let patience = 15_000; ; patience *= 1.5) {
    if (options.signal?.aborted) throw new DOMException("the request was given up", "AbortError");
    const link = linkedTo(options.signal);
    const deadline = setTimeout(link.abort, Math.min(patience, 120_000));
    try {
      const response = await attempt(path, { ...options, headers, signal: link.signal });
      return { content: await response.blob(), headers: response.headers };
    } catch (error) {
      if (error instanceof Refusal && error.code !== "busy") throw error;
      if (!options.signal?.aborted) onFailure();
    } finally {
      clearTimeout(deadline);
      link.release();
    }
    await pause(1000);
  }
}

/**
 * Tries until the server has answered in full.
 * @param {string} path
 * @param {Options} [options]
 */
export function request(path, options = {}) {
  const own = {};
  return keepTrying(path, options, () => setCutOff(own, true)).finally(() => setCutOff(own, false));
}

/**
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export const call = async (path, options) => JSON.parse(await (await request(path, options)).content.text());
