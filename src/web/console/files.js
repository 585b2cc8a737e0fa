// The files that a host chooses: how to read them, their bytes, and what the server had to say about them.
import { useGame } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";
import { button, list } from "../lib/widgets.js";
import { t } from "../lib/language.js";

const encodings = ["windows-1252", "macintosh", "cp850", "windows-1250", "windows-1251"];

/**
 * Each question about reading is asked only once there is a file that it could matter for.
 * @type {(files: File[], hasScores: boolean) => import("./forms.js").Changes}
 */
export function askingAbout(files, hasScores) {
  const workbooks = files.filter(({ name }) => /\.xls[xm]$/i.test(name));
  const encoding = files.length > workbooks.length && { suggestions: encodings };
  return { sheet: workbooks.length > 0, encoding, dates: hasScores };
}

/**
 * A file's bytes, whose encoding the server works out.
 * @param {File} file
 */
export async function contentOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/** @type {(game: number, notes: {warning: string}[]) => void} */
export const keepFileNotes = (game, notes) =>
  sessionStorage.setItem(`file notes ${game}`, JSON.stringify(notes.map((note) => note.warning)));

/** They stay until the host has read them. */
export function FileNotes() {
  const { game } = useGame();
  const [notes, setNotes] = useState(() =>
    JSON.parse(sessionStorage.getItem(`file notes ${game.id}`) ?? "[]"),
  );
  function dismiss() {
    keepFileNotes(game.id, []);
    setNotes([]);
  }
  if (notes.length === 0) return null;
  return html`<section class="panel stack file-notes">
    <h2>${t("About your files")}</h2>
    ${[list(notes), button(t("I have read this"), dismiss, "plain")]}
  </section>`;
}
