// Entering minigolf scores, on a scorer's phone and at the host's console alike.
import { freshKey } from "./api.js";
import { button, el, field, fill, input, oneTo } from "./dom.js";
import { scoresOf } from "./minigolf_parts.js";
import { oneAtATime } from "./page.js";
import { recall, recallPlayers, remember } from "./settings.js";
import { t } from "./language.js";

/** @import { LiveGame } from "./live.js" */
/** @import { View } from "./types.js" */

/**
 * @param {LiveGame} live
 * @returns {View}
 */
function strokeButtons(live) {
  // With if_move, a tap counts only for the turn that was on the screen.
  /** @param {object} move */
  const play = (move) => () => guarded(() => live.move({ ...move, if_move: live.game.move }));
  const strokes = [
    button(t("Miss"), play({ command: "hit" }), "huge plain"),
    button(t("In"), play({ command: "hit", in: true }), "huge"),
  ];
  const undo = button(t("Undo"), play({ command: "undo" }), "plain");
  const guarded = oneAtATime([...strokes, undo]);
  const turn = el("div", { class: "turn", "aria-live": "polite" });
  const pair = el("div", { class: "pair" }, strokes);
  return {
    node: el("section", { class: "panel scoring" }, turn, pair, undo),
    update({ next, holes, next_stroke }) {
      pair.hidden = !next;
      fill(
        turn,
        next && [
          el("p", {}, `${t("Hole {} of {}", next.hole, holes)} · ${t("stroke {}", next_stroke ?? 1)}`),
          el("h2", {}, next.player),
        ],
      );
    },
  };
}

/** @typedef {{key: string, player: string, line: number, strokes: string}} Entry */

/** A hole at a time, for the players whom this device has picked. */
class ClubCard {
  #choices = el("div", { class: "choices" });
  /** @type {HTMLDetailsElement} */
  #chooser = el(
    "details",
    {},
    el("summary", {}, t("Whom do you score for?")),
    this.#choices,
    button(t("Done"), () => (this.#chooser.open = false)),
  );
  #heading = el("h2", { "aria-live": "polite" });
  #rows = el("div");
  #waiting = el("p", { class: "hint", role: "status" });
  #back = el(
    "button",
    { type: "button", class: "plain", "aria-label": t("Previous hole"), onclick: () => this.#step(-1) },
    "←",
  );
  #on = el("button", { type: "button", "aria-label": t("Next hole"), onclick: () => this.#step(1) }, "→");
  #guarded = oneAtATime([this.#back, this.#on]);
  #holes = el("div", { class: "stepper" }, this.#back, this.#heading, this.#on);
  node = el("section", { class: "panel scoring" }, this.#chooser, this.#holes, this.#rows, this.#waiting);

  #line = 0;
  #builtFor = "";
  /** @type {Map<string, HTMLElement>} */
  #rowOf = new Map();
  #live;

  /** @param {LiveGame} live */
  constructor(live) {
    this.#live = live;
    this.#chooser.open = this.#picked().length === 0;
    this.#line = this.#firstOpenLine();
    for (const entry of this.#unsent) this.#send(entry);
  }

  /** Kept on the device with their keys, so that a reload far from the Wi-Fi loses none and repeats none. */
  get #unsent() {
    return recall(`unsent ${this.#live.game.uuid}`).map((entry) => /** @type {Entry} */ (JSON.parse(entry)));
  }

  set #unsent(entries) {
    remember(
      `unsent ${this.#live.game.uuid}`,
      entries.map((entry) => JSON.stringify(entry)),
    );
  }

  /** @param {string} player */
  #pendingFor(player) {
    return this.#unsent.filter((entry) => entry.player === player && entry.line === this.#line).at(-1)
      ?.strokes;
  }

  /** @param {number} by */
  #step(by) {
    this.#guarded(async () => this.#goTo(this.#line + by));
  }

  #picked() {
    return recallPlayers(`scoring ${this.#live.game.uuid}`, this.#live.game);
  }

  #firstOpenLine() {
    const open = this.#picked()
      .map((player) => scoresOf(this.#live.game, player).indexOf(null))
      .filter((line) => line >= 0);
    return open.length ? Math.min(...open) : 0;
  }

  /** @param {number} line */
  #goTo(line) {
    this.#line = Math.max(0, Math.min(line, this.#live.game.table.length - 2));
    this.update();
  }

  /** @param {number} line */
  #place(line) {
    const { holes } = this.#live.game;
    return { round: Math.floor(line / holes) + 1, hole: (line % holes) + 1 };
  }

  /**
   * A score replaces the last one, so a repeated tap does no harm; it is dropped only to keep the log tidy.
   * @param {string} player
   * @param {string} strokes
   */
  #enter(player, strokes) {
    const saved = String(scoresOf(this.#live.game, player)[this.#line] ?? "-");
    if ((this.#pendingFor(player) ?? saved) === strokes) return;
    const entry = { key: freshKey(), player, line: this.#line, strokes };
    this.#unsent = [...this.#unsent, entry];
    this.update();
    this.#send(entry);
  }

  /** @param {Entry} entry */
  async #send({ key, player, line, strokes }) {
    await this.#live.move(
      { command: "score", player, ...this.#place(line), strokes: [strokes] },
      { key, about: player },
    );
    if (this.#live.signal.aborted) return;
    this.#unsent = this.#unsent.filter((entry) => entry.key !== key);
    this.update();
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
    return el("fieldset", {}, el("legend", {}, player), el("div", { class: "keys" }, keys));
  }

  #buildChoices() {
    const { players, uuid } = this.#live.game;
    const boxes = players.map((player) =>
      input("player", { type: "checkbox", value: player, checked: this.#picked().includes(player) }),
    );
    fill(
      this.#choices,
      boxes.map((box) => field(box.value, box)),
    );
    this.#choices.onchange = () => {
      remember(
        `scoring ${uuid}`,
        boxes.filter((box) => box.checked).map((box) => box.value),
      );
      this.#goTo(this.#firstOpenLine());
    };
  }

  /** Controls are kept while they stay the same, so that another phone's score takes nobody's focus. */
  update() {
    const { game } = this.#live;
    if (this.#builtFor !== game.players.join("\n")) this.#buildChoices();
    this.#builtFor = game.players.join("\n");
    const picked = this.#picked();
    if ([...this.#rowOf.keys()].join("\n") !== picked.join("\n")) {
      this.#rowOf = new Map(picked.map((player) => [player, this.#row(player)]));
      fill(this.#rows, [...this.#rowOf.values()]);
    }
    const { round, hole } = this.#place(this.#line);
    fill(this.#waiting, this.#unsent.length > 0 && t("Scores not sent yet: {}", this.#unsent.length));
    this.#holes.hidden = picked.length === 0;
    fill(
      this.#heading,
      (game.rounds ?? 1) > 1 && `${t("Round {}", round)} · `,
      t("Hole {} of {}", hole, game.holes),
    );
    for (const [player, row] of this.#rowOf) {
      for (const key of row.querySelectorAll("button")) {
        key.setAttribute("aria-pressed", String(key.value === String(scoresOf(game, player)[this.#line])));
        key.classList.toggle("pending", key.value === this.#pendingFor(player));
      }
    }
  }
}

/**
 * @param {LiveGame} live
 * @returns {View}
 */
export const scoring = (live) => (live.game.rules === "club" ? new ClubCard(live) : strokeButtons(live));
