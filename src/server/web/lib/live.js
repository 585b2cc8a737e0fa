import { attempt, linkedTo, pause, Refusal, request, showOffline } from "./api.js";
import { noticing, showNotice } from "./notice.js";
import { titleOf } from "./parts.js";

/** @import { Game } from "./types.js" */

/** The server speaks every five seconds, so a longer silence means that the connection is dead. */
const longestSilence = 12_000;

/** Events after which the cards, the bulk of a game, must be fetched again. */
const changesCards = /"type":"(card_\w+|player_renamed|move_undone)"/;

/** A game that keeps itself up to date, through lost connections and restarts of the server. */
export class LiveGame {
  /** @type {Game | undefined} */
  #game;
  #seq = 0;
  #cardsAreStale = true;
  #fetching = Promise.resolve();
  #fetchIsQueued = false;
  /** @type {Promise<unknown>} */
  #sending = Promise.resolve();

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   * @param {(game: Game) => void} onChange
   */
  constructor(id, signal, onChange) {
    this.path = `games/${encodeURIComponent(id)}`;
    this.signal = signal;
    this.onChange = onChange;
  }

  get game() {
    return /** @type {Game} */ (this.#game);
  }

  /** Runs until the signal aborts. Throws a Refusal if the link stops working. */
  async follow() {
    while (!this.signal.aborted) {
      try {
        await this.#refresh();
        await this.#listen();
      } catch (error) {
        if (error instanceof Refusal && !["locked", "busy"].includes(error.code)) throw error;
      }
      if (this.signal.aborted) return;
      showOffline(true);
      // Spread out, so that a hall of phones does not come back in the same instant.
      await pause(500 + Math.random() * 1000);
    }
  }

  /**
   * Sends moves in the order in which they were made. Gives the reply, or nothing after showing a refusal.
   * @param {object} body
   * @param {{signal?: AbortSignal, key?: string, about?: string}} [options] `signal` gives the move up
   * @returns {Promise<{game: number} | undefined>}
   */
  move(body, { signal = this.signal, key, about } = {}) {
    const sent = this.#sending.then(async () => {
      const reply = await noticing(async () => {
        const { content, headers } = await request(`${this.path}/moves`, { body, signal, key });
        showNotice(headers);
        return JSON.parse(await content.text());
      }, about);
      await this.#refresh().catch(() => {});
      return reply;
    });
    this.#sending = sent;
    return sent;
  }

  /** However many events arrive during one fetch, they cause one more. */
  #refresh() {
    if (this.#fetchIsQueued) return this.#fetching;
    this.#fetchIsQueued = true;
    this.#fetching = this.#fetching.catch(() => {}).then(() => this.#fetch());
    return this.#fetching;
  }

  async #fetch() {
    this.#fetchIsQueued = false;
    const whole = this.#cardsAreStale;
    const { content, headers } = await request(this.path + (whole ? "" : "?without=cards"), {
      signal: this.signal,
    });
    const game = JSON.parse(await content.text());
    // After a restore, another game may have this id, and every control was built for the old one.
    if (this.#game && game.uuid !== this.#game.uuid) return location.reload();
    const seq = Number(headers.get("Last-Event-ID"));
    if (whole && seq >= this.#seq) [this.#seq, this.#cardsAreStale] = [seq, false];
    const hasChanged = whole || game.move !== this.#game?.move;
    this.#game = { ...this.#game, ...game };
    if (hasChanged && !this.signal.aborted) this.onChange(this.game);
  }

  async #listen() {
    const link = linkedTo(this.signal);
    let watchdog = setTimeout(link.abort, longestSilence);
    try {
      const response = await attempt(`${this.path}/events`, {
        signal: link.signal,
        headers: { "Last-Event-ID": `${this.#seq}` },
      });
      const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
      const decoder = new TextDecoder();
      let unread = "";
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(link.abort, longestSilence);
        const messages = (unread + decoder.decode(chunk.value, { stream: true })).split("\n\n");
        unread = messages.pop() ?? "";
        for (const message of messages) this.#hear(message, link.abort);
      }
    } finally {
      clearTimeout(watchdog);
      link.release();
      // What was missed is unknown, and the database may even be an older copy by then.
      [this.#seq, this.#cardsAreStale] = [0, true];
    }
  }

  /**
   * @param {string} message
   * @param {() => void} reconnect
   */
  #hear(message, reconnect) {
    const id = /^id: (\d+)/.exec(message);
    if (!id) return;
    this.#seq = Math.max(this.#seq, Number(id[1]));
    this.#cardsAreStale ||= changesCards.test(message);
    this.#refresh().catch(reconnect);
  }
}

/**
 * Builds a view once the game has arrived, and keeps it up to date until the signal aborts.
 * @param {HTMLElement} main
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(live: LiveGame) => import("./types.js").View} build
 */
export function showLive(main, id, signal, build) {
  /** @type {import("./types.js").View | undefined} */
  let view;
  const live = new LiveGame(id, signal, (game) => {
    if (!view) {
      view = build(live);
      main.replaceChildren(view.node);
    }
    document.title = titleOf(game);
    view.update(game);
  });
  return live.follow();
}
