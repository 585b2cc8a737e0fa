// A score leaves this device only once it is stored, or the scorer discards it.
import { freshKey, linkedTo, pause, Refusal } from "./api.js";
import { lineOf, placeOf } from "./hole_order.js";
import { markOf } from "./minigolf_parts.js";
import { titleOf } from "./parts.js";
import { redraw } from "./redraw.js";
import {
  forget,
  nameNow,
  namesStartingWith,
  personCalled,
  recall,
  remember,
  unsentScore,
} from "./settings.js";
import { t } from "./language.js";

/**
 * @typedef {object} Entry
 * @property {string} key makes it count once, however often and from however many tabs it is sent
 * @property {number} made
 * @property {string} match its title
 * @property {import("./settings.js").Person} person
 * @property {string} player as that person is called now, if they are still in the match
 * @property {number} round
 * @property {number} hole
 * @property {number} line where that is on the card now
 * @property {string} mark the strokes, "x" or "-"
 * @property {string[]} replaces the marks that the scorer knew of there; any other is somebody else's
 * @property {boolean} reopens the scorer knew that the host had closed the match
 */

/**
 * A finish is not the host's doing, and may come of the very scores that were entered before a correction.
 * @param {Game} game
 */
const isClosed = (game) => game.status === "ended" || Boolean(game.next_game && !game.next_game.waits);

/** @param {Game} game */
export const isPast = (game) => game.status === "finished" || isClosed(game);

export class Outbox {
  #live;
  #signal;
  #prefix;
  #isHosts;
  #isSending = false;
  /** @type {{key: string, giveUp: () => void} | undefined} */
  #underWay;
  /** Why entries wait for the scorer, by their keys. @type {Map<string, string>} */
  #held = new Map();

  /**
   * @param {LiveGame} live
   * @param {AbortSignal} signal
   * @param {Session} session
   */
  constructor(live, signal, { reads_only, role }) {
    this.#live = live;
    this.#signal = signal;
    /** Whether the server takes no scores from this link. */
    this.readsOnly = reads_only;
    this.#isHosts = role === "host";
    this.#prefix = `${unsentScore}${live.game.uuid} `;
    addEventListener("storage", () => this.#giveUpIfCorrected(), { signal });
  }

  /**
   * Each is stored by itself, so that no tab writes over another's.
   * @returns {Entry[]}
   */
  get entries() {
    return namesStartingWith(this.#prefix)
      .flatMap((name) => recall(name, /** @type {Entry | Entry[]} */ ([])))
      .map((entry) => ({
        ...entry,
        player: nameNow(entry.person, this.#live.game) || entry.person.name,
        line: lineOf(this.#live.game, entry),
      }))
      .sort((first, second) => first.made - second.made);
  }

  /** @param {Entry} entry */
  whyHeld(entry) {
    return this.readsOnly ? t("This link only reads now, so tell the host.") : this.#held.get(entry.key);
  }

  /**
   * It takes the place of what this device shows for that hole.
   * @param {string} player
   * @param {number} line
   * @param {string} mark
   */
  add(player, line, mark) {
    const { game } = this.#live;
    const earlier = this.entries.find((entry) => entry.player === player && entry.line === line);
    const replaces = [markOf(game, player, line), ...(earlier ? [...earlier.replaces, earlier.mark] : [])];
    const key = freshKey();
    remember(this.#prefix + key, {
      key,
      made: Date.now(),
      match: titleOf(game),
      person: personCalled(player, game),
      ...placeOf(game, line),
      mark,
      replaces,
      reopens: isClosed(game),
    });
    if (earlier) this.discard(earlier);
    this.send();
  }

  /** @param {Entry} entry */
  discard(entry) {
    forget(this.#prefix + entry.key);
    this.#giveUpIfCorrected();
  }

  /** A score that has been corrected, here or in another tab, must not arrive after all. */
  #giveUpIfCorrected() {
    if (!this.entries.some(({ key }) => key === this.#underWay?.key)) this.#underWay?.giveUp();
  }

  async send() {
    if (this.#isSending) return;
    this.#isSending = true;
    try {
      for (let entry = this.#next(); entry && !this.#signal.aborted; entry = this.#next())
        await this.#try(entry);
    } finally {
      this.#isSending = false;
    }
  }

  #next() {
    return this.entries.find((entry) => !this.#held.has(entry.key));
  }

  /**
   * @param {Entry} entry
   * @param {string} why
   */
  #hold(entry, why) {
    this.#held.set(entry.key, why);
    redraw();
  }

  /** @param {Entry} entry */
  async #try(entry) {
    const { game } = this.#live;
    const { key, player, line, mark } = entry;
    if (line < 0) return this.#hold(entry, t("That hole no longer counts."));
    const stored = markOf(game, player, line);
    if (!nameNow(entry.person, game)) return this.#hold(entry, t("That player is no longer in the match."));
    // After a correction, the game on the screen may lack the score that was corrected, so only the server can tell.
    if (stored === mark && entry.replaces.length === 1) return this.discard(entry);
    if (this.readsOnly) return stored === mark ? this.discard(entry) : this.#hold(entry, "");
    if (stored !== mark && !entry.replaces.includes(stored))
      return this.#hold(
        entry,
        stored === "-"
          ? t("Somebody else has cleared this hole.")
          : t("Somebody else has entered {} there.", stored),
      );
    if (stored !== mark && isClosed(game) && !entry.reopens)
      return this.#hold(
        entry,
        game.status === "ended" && !this.#isHosts
          ? t("The match was ended before this arrived. Give the score to the host, who can still enter it.")
          : t("The match was over before this arrived."),
      );
    const sending = linkedTo(this.#signal);
    this.#underWay = { key, giveUp: sending.abort };
    try {
      // The scorer has agreed to what it replaces. With if_move, nothing can come between that look and the score.
      const move = {
        command: "score",
        player,
        ...placeOf(game, line),
        strokes: [mark],
        correct: true,
        late: (this.#isHosts && game.status === "ended") || undefined,
        if_move: game.move,
      };
      await this.#live.send(move, { key, signal: sending.signal });
      this.discard(entry);
    } catch (error) {
      if (sending.signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "forbidden") this.readsOnly = true;
      if (error.code === "locked") await pause(1000);
      else if (error.code !== "stale_move") this.#hold(entry, error.message);
      else if (this.#live.game.move === game.move) await pause(1000);
    } finally {
      sending.abort();
    }
  }
}
