import { redraw } from "./redraw.js";
import { fragment } from "./settings.js";
import { language } from "./language.js";

/** The server answered, and said no. */
export class Refusal extends Error {
  /**
   * @param {{code: string, message: string}} error
   * @param {any[]} files as far as a dry run has read them
   */
  constructor({ code, message }, files = []) {
    super(message);
    this.code = code;
    this.files = files;
  }
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The requests and streams that are trying again. On bad Wi-Fi, one gets through while another does not. */
const cutOff = new Set();

export const isOffline = () => cutOff.size > 0;

/**
 * The page says that it is offline as long as anything is cut off.
 * @type {(who: object, isCutOff: boolean) => void}
 */
export function setCutOff(who, isCutOff) {
  if (isCutOff === cutOff.has(who)) return;
  if (isCutOff) cutOff.add(who);
  else cutOff.delete(who);
  redraw();
}

/** @typedef {{body?: object, token?: string, signal?: AbortSignal, headers?: Record<string, string>, key?: string, isLong?: boolean}} Options */

/**
 * One attempt. Throws a Refusal, or the network's error.
 * @type {(path: string, options: Options) => Promise<Response>}
 */
export async function attempt(path, { body, token, signal, headers }) {
  const url = new URL(path, `${location.origin}/api/`);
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
  if (response.ok) return response;
  const { error, files } = await response.json();
  throw new Refusal(error, files);
}

/**
 * A controller that also aborts when `parent` does. Abort it when it is done with, so that the parent lets it go.
 * @param {AbortSignal | undefined} parent
 */
export function linkedTo(parent) {
  const controller = new AbortController();
  const link = { signal: controller.signal, abort: () => controller.abort() };
  parent?.addEventListener("abort", link.abort, { signal: link.signal });
  if (parent?.aborted) link.abort();
  return link;
}

/** Pages on the room's network are no secure context, so they lack crypto.randomUUID. */
export const freshKey = () =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(36)).join("-");

/**
 * Tries until the server has answered in full. Every try of a move has the same key, so it counts once.
 * A try that `isLong`, such as an upload, has no deadline.
 * @type {(path: string, options?: Options) => Promise<{content: Blob, notice: string}>}
 */
export async function request(path, options = {}) {
  const headers = options.body ? { "Idempotency-Key": options.key ?? freshKey() } : undefined;
  const own = {};
  try {
    for (let patience = 15_000; !options.signal?.aborted; patience *= 1.5) {
      const link = linkedTo(options.signal);
      const deadline = options.isLong ? undefined : setTimeout(link.abort, Math.min(patience, 120_000));
      try {
        const response = await attempt(path, { ...options, headers, signal: link.signal });
        const notice = decodeURIComponent(response.headers.get("Gamelog-Notice") ?? "");
        return { content: await response.blob(), notice };
      } catch (error) {
        if (error instanceof Refusal && error.code !== "busy") throw error;
        if (!options.signal?.aborted) setCutOff(own, true);
      } finally {
        clearTimeout(deadline);
        link.abort();
      }
      await pause(1000);
    }
    throw new DOMException("the request was given up", "AbortError");
  } finally {
    setCutOff(own, false);
  }
}

/**
 * The same for JSON.
 * @type {(path: string, options?: Options) => Promise<{reply: any, notice: string}>}
 */
export async function callWithNotice(path, options) {
  const { content, notice } = await request(path, options);
  return { reply: JSON.parse(await content.text()), notice };
}

/** @type {(path: string, options?: Options) => Promise<any>} */
export const call = async (path, options) => (await callWithNotice(path, options)).reply;
