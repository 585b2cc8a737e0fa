// What leaves the console: links for the room, and files.
import { call, request } from "../lib/api.js";
import { button, el, fill } from "../lib/dom.js";
import { noticing, showNotice } from "../lib/notice.js";
import { qrCode } from "../lib/parts.js";
import { language, t } from "../lib/language.js";

/** @import { LiveGame } from "../lib/live.js" */
/** @import { PageContext } from "../lib/types.js" */

/** The window of the board, and the link that it shows. @type {{window: Window | null, link: string} | undefined} */
let projector;

/**
 * @param {LiveGame} live
 * @param {PageContext} context
 */
export function links(live, { session, signal }) {
  const codes = el("div", { class: "codes" });
  /** @param {MouseEvent} event */
  function openBoard(event) {
    event.preventDefault();
    projector = { window: window.open(board.href, "gamelog-board"), link: board.href };
  }
  const board = el("a", { class: "button", onclick: openBoard }, t("Open the board"));

  /**
   * @param {string} label
   * @param {{token: string}} link
   */
  async function code(label, { token }) {
    const { svg, url } = await qrCode(live.game.id, { token, signal });
    return el(
      "figure",
      {},
      svg,
      el(
        "figcaption",
        {},
        el("a", { href: `${url}&view=phone&lang=${language()}`, target: "_blank" }, label),
      ),
    );
  }

  /** @param {boolean} rotate */
  async function show(rotate) {
    const { room, scorer } = await call(`${live.path}/links`, { signal, body: rotate ? {} : undefined });
    const showsThisEvening = projector?.link === board.href;
    board.href = `${room.path}&view=board&lang=${language()}`;
    if (rotate && showsThisEvening && projector?.window && !projector.window.closed)
      projector.window.location.href = projector.link = board.href;
    fill(
      codes,
      await code(t("For players"), room),
      live.game.kind === "minigolf" && (await code(t("For scorers"), scorer)),
    );
  }

  noticing(() => show(false));
  const rotate = button(
    t("Revoke these links"),
    () => confirm(t("Everyone who has the old links loses them. Go on?")) && noticing(() => show(true)),
    "plain",
  );
  return el(
    "section",
    { class: "panel stack" },
    el("h2", {}, t("Projector and phones")),
    el("div", { class: "actions" }, board, rotate),
    codes,
    !session.public &&
      el(
        "p",
        { class: "hint" },
        t("Phones cannot reach this server. The window in which it was started says how to let them in."),
      ),
  );
}

/** @param {LiveGame} live */
export function downloads(live) {
  /**
   * @param {string} label
   * @param {string} route
   * @param {string} ending
   */
  const download = (label, route, ending) =>
    button(
      label,
      () =>
        noticing(async () => {
          const { content, headers } = await request(`${live.path}/${route}`, { signal: live.signal });
          showNotice(headers);
          const href = URL.createObjectURL(content);
          el("a", { href, download: `game-${live.game.id}${ending}` }).click();
          setTimeout(() => URL.revokeObjectURL(href), 60_000);
        }),
      "plain",
    );
  const formats = [
    ["html", "HTML", ".html"],
    ["xlsx", "Excel", ".xlsx"],
    ["csv", "CSV", ".csv"],
    ["markdown", "Markdown", ".md"],
    ["json", "JSON", ".json"],
  ];
  return el(
    "section",
    { class: "panel stack" },
    el("h2", {}, t("Download")),
    el(
      "div",
      { class: "actions" },
      formats.map(([format, label, ending]) =>
        download(t("Results ({})", label), `export?format=${format}`, ending),
      ),
      live.game.kind !== "minigolf" && download(t("Cards (PDF)"), "print?unsold=1", "-cards.pdf"),
      live.game.stock > 0 && download(t("Card file, to play them again (CSV)"), "stock", "-cards.csv"),
    ),
  );
}
