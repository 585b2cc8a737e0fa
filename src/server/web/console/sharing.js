// What leaves the console: links for the room, and files.
import { call, request } from "../lib/api.js";
import { button, el, fill } from "../lib/dom.js";
import { noticing, showWarning } from "../lib/notice.js";
import { qrCode } from "../lib/parts.js";
import { language, t } from "../lib/words.js";

/** @import { LiveGame } from "../lib/live.js" */
/** @import { Place } from "../lib/types.js" */

/**
 * @param {LiveGame} live
 * @param {Place} place
 */
export function links(live, { session, signal }) {
  const codes = el("div", { class: "codes" });
  // A named window, so that the next game's board replaces the last one on the projector.
  const board = el("a", { class: "button", target: "gamelog-board" }, t("openBoard"));

  /**
   * @param {string} label
   * @param {{token: string}} link
   */
  async function code(label, { token }) {
    const { svg, url } = await qrCode(live.game.id, { token, signal });
    return el("figure", {}, svg, el("figcaption", {}, el("a", { href: `${url}&view=phone&lang=${language()}`, target: "_blank" }, label)));
  }

  /** @param {boolean} rotate */
  async function show(rotate) {
    const { watch, scorer } = await call(`${live.path}/links`, { signal, body: rotate ? {} : undefined });
    board.href = `${watch.path}&view=board&lang=${language()}`;
    fill(codes, await code(t("watchLink"), watch), live.game.kind === "minigolf" && (await code(t("scorerLink"), scorer)));
  }

  // Not through `noticing`, which would clear a warning about the new game.
  show(false).catch(() => noticing(() => show(false)));
  const rotate = button(t("rotate"), () => confirm(t("reallyRotate")) && noticing(() => show(true)), "plain");
  return el("section", { class: "panel stack" }, el("h2", {}, t("share")), el("div", { class: "actions" }, board, rotate), codes,
    !session.public && el("p", { class: "hint" }, t("notPublic")));
}

/** @param {LiveGame} live */
export function downloads(live) {
  /**
   * @param {string} label
   * @param {string} route
   * @param {string} ending
   */
  const download = (label, route, ending) =>
    button(label, () => noticing(async () => {
      const { content, headers } = await request(`${live.path}/${route}lang=${language()}`, { signal: live.signal });
      showWarning(headers);
      const href = URL.createObjectURL(content);
      el("a", { href, download: `game-${live.game.id}${ending}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }), "plain");
  const formats = [["html", "HTML", ".html"], ["csv", "CSV", ".csv"], ["markdown", "Markdown", ".md"], ["json", "JSON", ".json"]];
  return el("section", { class: "panel stack" }, el("h2", {}, t("download")), el("div", { class: "actions" },
    formats.map(([format, label, ending]) => download(t("results", label), `export?format=${format}&`, ending)),
    live.game.kind !== "minigolf" && download(t("cardsPdf"), "print?", "-cards.pdf")));
}
