import { arrow, button, el, field, fill, input, oneTo, refill, select } from "./dom.js";
import { markOf, scoresOf } from "./minigolf_parts.js";
import { isPast, Outbox, placeOf } from "./outbox.js";
import { titleOf } from "./parts.js";
import { nameNow, personCalled, recall, remember } from "./settings.js";
import { t } from "./language.js";

/** @import { LiveGame } from "./live.js" */
/** @import { Person } from "./settings.js" */
/** @import { Entry } from "./outbox.js" */

export const onlyReads = () => t("This link only reads now. Ask the host to correct a score.");

/** A club match's scores, a hole at a time, for the players whom this device has picked. */
export class ClubCard {
  #choices = el("div", { class: "choices", onchange: () => this.#pick() });
  /** @type {HTMLDetailsElement} */
  #chooser = el(
    "details",
    {},
    el("summary", {}, t("Whom do you score for?")),
    this.#choices,
    button(t("Done"), () => (this.#chooser.open = false)),
  );
  #heading = el("h2", { "aria-live": "polite" });
  #jump = select("hole", []);
  #holes = el(
    "div",
    { class: "stepper" },
    arrow("←", t("Previous hole"), () => this.#goTo(this.#line - 1)),
    el("div", { class: "hole" }, this.#heading, this.#jump),
    arrow("→", t("Next hole"), () => this.#goTo(this.#nextLine())),
  );
  #rows = el("div");
  #waiting = el("p", { class: "hint", role: "status" });
  /** It stands outside the card, and so stays in view on every part of the page. */
  #questions = el("div", { class: "stack held", role: "alert" });
  #past = el("p", { class: "hint" });
  node = el(
    "section",
    { class: "panel scoring" },
    this.#chooser,
    this.#holes,
    this.#rows,
    this.#waiting,
    this.#past,
  );

  #line;
  /** The line of the last score that filled a blank. */
  #lastEntered = -1;

  /** What each part was last built from. @type {Map<HTMLElement, string>} */
  #builtFrom = new Map();
  #live;
  #outbox;

  /**
   * @param {LiveGame} live
   * @param {AbortSignal} signal
   * @param {boolean} readsOnly
   */
  constructor(live, signal, readsOnly) {
    this.#live = live;
    this.#outbox = new Outbox(live, signal, () => this.update());
    this.#outbox.readsOnly = readsOnly;
    document.body.append(this.#questions);
    signal.addEventListener("abort", () => this.#questions.remove());
    this.#chooser.open = this.#picked().length === 0;
    this.#line = recall(`hole ${live.game.uuid}`, this.#firstOpenLine());
    const lines = oneTo(live.game.table.length - 1).map((line) => line - 1);
    fill(
      this.#jump,
      lines.map((line) => el("option", { value: line }, this.#shortName(line))),
    );
    this.#jump.setAttribute("aria-label", t("Go to a hole"));
    this.#jump.onchange = () => this.#goTo(Number(this.#jump.value));
    queueMicrotask(() => this.#outbox.send());
  }

  #picked() {
    const { game } = this.#live;
    const names = recall(`scoring for ${game.uuid}`, /** @type {Person[]} */ ([])).map((person) =>
      nameNow(person, game),
    );
    return game.players.filter((player) => names.includes(player));
  }

  #pick() {
    const ticked = [...this.#choices.querySelectorAll("input")].filter((box) => box.checked);
    remember(
      `scoring for ${this.#live.game.uuid}`,
      ticked.map((box) => personCalled(box.value, this.#live.game)),
    );
    this.#goTo(this.#firstOpenLine());
  }

  /** For each line, whether one of those still playing lacks a score there. */
  #openLines() {
    const { game } = this.#live;
    const playing = this.#picked().filter(
      (player) => !game.leaderboard?.find((tally) => tally.player === player)?.withdrawn,
    );
    const unsent = this.#outbox.entries;
    const cards = playing.map((player) =>
      scoresOf(game, player).map(
        (score, line) => score ?? unsent.some((entry) => entry.player === player && entry.line === line),
      ),
    );
    return game.table.slice(1).map((_, line) => cards.some((card) => !card[line]));
  }

  /** A group that started on hole 10 goes on from its last score, and not at hole 1. */
  #firstOpenLine() {
    const open = this.#openLines();
    const first = Math.max(0, open.indexOf(true));
    const end = placeOf(this.#live.game, first).round * this.#live.game.holes;
    const resumed = open.findIndex((isOpen, line) => isOpen && line > first && line < end && !open[line - 1]);
    return first % this.#live.game.holes === 0 && resumed >= 0 ? resumed : first;
  }

  /** The same group goes from the last hole round to the first, and once it has closed the circle, to the next round. */
  #nextLine() {
    const { holes } = this.#live.game;
    const open = this.#openLines();
    const start = this.#line - (this.#line % holes);
    const closesRound = this.#line === this.#lastEntered && !open.slice(start, start + holes).includes(true);
    if (closesRound && start + holes < open.length) return start + holes + ((this.#line + 1) % holes);
    return this.#line === start + holes - 1 && open[start] && !open[this.#line] ? start : this.#line + 1;
  }

  /** @param {number} line */
  #goTo(line) {
    this.#line = Math.max(0, Math.min(line, this.#live.game.table.length - 2));
    remember(`hole ${this.#live.game.uuid}`, this.#line);
    this.update();
  }

  /** @param {number} line */
  #shortName(line) {
    const { round, hole } = placeOf(this.#live.game, line);
    return (this.#live.game.rounds ?? 1) > 1 ? `${t("R{}", round)} · ${hole}` : `${hole}`;
  }

  #whyPast() {
    const { game } = this.#live;
    const next =
      isPast(game) &&
      game.next_game &&
      t("The next match is “{}”; ask the host for its link.", titleOf(game.next_game));
    return [game.status !== "playing" && t("This match is over."), next].filter(Boolean).join(" ");
  }

  /**
   * Empty for a score that fills a blank in a running match.
   * @param {string} player
   * @param {string} mark
   */
  #questionBefore(player, mark) {
    const { game } = this.#live;
    const stored = markOf(game, player, this.#line);
    const past = this.#whyPast();
    if (stored === "-" || stored === mark)
      return past && `${past} ${t("Change this one's scores all the same?")}`;
    const hole = this.#shortName(this.#line);
    const question =
      mark === "-"
        ? t("{} has {} on hole {}. Clear it?", player, stored, hole)
        : t("{} has {} on hole {}. Replace it with {}?", player, stored, hole, mark);
    return `${past} ${question}`.trim();
  }

  /**
   * @param {string} player
   * @param {string} mark
   */
  #enter(player, mark) {
    const { game } = this.#live;
    if ((this.#outbox.entryFor(player, this.#line)?.mark ?? markOf(game, player, this.#line)) === mark)
      return;
    const question = this.#questionBefore(player, mark);
    if (question && !confirm(question)) return;
    remember(`hole ${game.uuid}`, this.#line);
    if (markOf(game, player, this.#line) === "-") this.#lastEntered = this.#line;
    this.#outbox.add(player, this.#line, mark);
  }

  /** @param {string} player */
  #row(player) {
    const marks = [
      ...oneTo(this.#live.game.cap ?? 0).map((strokes) => [`${strokes}`, `${strokes}`]),
      ["x", t("Picked up")],
      ["-", t("Clear")],
    ];
    const keys = marks.map(([value, label]) =>
      el(
        "button",
        {
          type: "button",
          class: "plain",
          value,
          title: label,
          "aria-label": label,
          onclick: () => this.#enter(player, value),
        },
        value === "-" ? "⌫" : value,
      ),
    );
    return el("fieldset", { name: player }, el("legend", {}, player), el("div", { class: "keys" }, keys));
  }

  /** @param {Entry} entry */
  #question(entry) {
    const { player, line, mark } = entry;
    return el(
      "div",
      { class: "question" },
      el(
        "p",
        {},
        el("strong", {}, t("Not stored: {} for {}, hole {}.", mark, player, this.#shortName(line))),
        " ",
        this.#outbox.whyHeld(entry),
      ),
      el(
        "div",
        { class: "actions" },
        !this.#outbox.readsOnly && button(t("Send mine"), () => this.#outbox.add(player, line, mark)),
        button(t("Discard mine"), () => this.#outbox.discard(entry), "plain"),
      ),
    );
  }

  /**
   * Controls are kept while they stay the same, so that another phone's score takes nobody's focus.
   * @template T
   * @param {HTMLElement} node
   * @param {T[]} items
   * @param {(item: T) => HTMLElement} build
   */
  #keep(node, items, build) {
    if (this.#builtFrom.get(node) !== JSON.stringify(items)) fill(node, items.map(build));
    this.#builtFrom.set(node, JSON.stringify(items));
  }

  update() {
    const { game } = this.#live;
    const { readsOnly } = this.#outbox;
    const picked = readsOnly ? [] : this.#picked();
    const unsent = this.#outbox.entries;
    this.#keep(this.#choices, game.players, (player) =>
      field(player, input("player", { type: "checkbox", value: player, checked: picked.includes(player) })),
    );
    this.#keep(this.#rows, picked, (player) => this.#row(player));
    this.#keep(
      this.#questions,
      unsent.filter((entry) => this.#outbox.whyHeld(entry)).map((entry) => ({ ...entry, readsOnly })),
      (entry) => this.#question(entry),
    );
    refill(this.#waiting, unsent.length > 0 && t("Scores not sent yet: {}", unsent.length));
    refill(this.#past, [this.#whyPast(), readsOnly && onlyReads()].filter(Boolean).join(" ") || null);
    this.#chooser.hidden = readsOnly;

    const { round, hole } = placeOf(game, this.#line);
    this.#holes.hidden = picked.length === 0;
    this.#jump.value = `${this.#line}`;
    refill(
      this.#heading,
      (game.rounds ?? 1) > 1 && `${t("Round {}", round)} · `,
      t("Hole {} of {}", hole, game.hole_numbers?.[game.holes - 1] ?? game.holes),
    );
    for (const row of this.#rows.querySelectorAll("fieldset")) {
      const stored = markOf(game, row.name, this.#line);
      const pending = unsent.find((entry) => entry.player === row.name && entry.line === this.#line)?.mark;
      for (const key of row.querySelectorAll("button")) {
        key.setAttribute("aria-pressed", String(key.value === stored && stored !== "-"));
        key.classList.toggle("pending", key.value === pending);
      }
    }
  }
}
