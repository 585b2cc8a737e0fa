// What the server had to say about a new game's files. It stays until the host has read it.
import { button, el } from "../lib/dom.js";
import { t } from "../lib/language.js";

/** @param {number | string} game */
const keyOf = (game) => `file notes ${game}`;

/**
 * @param {number} game
 * @param {{warning: string}[]} notes
 */
export function keepFileNotes(game, notes) {
  sessionStorage.setItem(keyOf(game), JSON.stringify(notes.map((note) => note.warning)));
}

/** @param {number} game */
export function fileNotes(game) {
  /** @type {string[]} */
  const notes = JSON.parse(sessionStorage.getItem(keyOf(game)) ?? "[]");
  function dismiss() {
    sessionStorage.removeItem(keyOf(game));
    panel.remove();
  }
  const panel = el(
    "section",
    { class: "panel stack file-notes" },
    el("h2", {}, t("About your files")),
    el(
      "ul",
      {},
      notes.map((note) => el("li", {}, note)),
    ),
    button(t("I have read this"), dismiss, "plain"),
  );
  return notes.length > 0 ? [panel] : [];
}
