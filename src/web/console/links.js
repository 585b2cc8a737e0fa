// The links for the projector and for phones.
import { call } from "../lib/api.js";
import { button, el, fill, hint } from "../lib/dom.js";
import { noticing } from "../lib/notice.js";
import { qrCode } from "../lib/parts.js";
import { language, t } from "../lib/language.js";
import { actions, panel } from "./layout.js";

/** @import { LiveGame } from "../lib/live.js" */
/** @import { PageContext } from "../lib/types.js" */

/** @typedef {"room" | "scorer" | "seller"} Whose */
/** @typedef {ReturnType<typeof gameLinks>} Links */

/** The window of the board, and the link that it shows. @type {{window: Window | null, link: string} | undefined} */
let projector;

/**
 * @param {LiveGame} live
 * @param {PageContext} context
 */
export function gameLinks(live, { session, signal }) {
  const labels = { room: t("For players"), scorer: t("For scorers"), seller: t("For sellers") };
  /** @type {[Whose, HTMLElement][]} */
  const figures = [];

  /** @param {MouseEvent} event */
  function openBoard(event) {
    event.preventDefault();
    projector = { window: window.open(board.href, "gamelog-board"), link: board.href };
  }
  const board = el("a", { class: "button plain", onclick: openBoard }, t("Open the board"));

  /** @param {boolean} rotate */
  async function show(rotate) {
    const links = await call(`${live.path}/links`, { signal, body: rotate ? {} : undefined });
    const showsThisEvening = projector?.link === board.href;
    board.href = `${links.room.path}&view=board&lang=${language()}`;
    if (rotate && showsThisEvening && projector?.window && !projector.window.closed)
      projector.window.location.href = projector.link = board.href;
    for (const [whose, figure] of figures) {
      const { svg, url } = await qrCode(live.game.id, { token: links[whose].token, signal });
      const link = el("a", { href: `${url}&view=phone&lang=${language()}`, target: "_blank" }, labels[whose]);
      fill(figure, svg, el("figcaption", {}, link));
    }
  }
  noticing(() => show(false));

  /** @param {Whose} whose */
  function code(whose) {
    const figure = el("figure");
    figures.push([whose, figure]);
    return figure;
  }

  const revoke = () =>
    confirm(t("Players, scorers and sellers who have the old links lose them. Go on?")) &&
    noticing(() => show(true));
  return {
    board,
    /**
     * @param {string} heading
     * @param {Whose[]} shown
     * @param {string} advice
     */
    panel: (heading, shown, advice) =>
      panel(
        heading,
        el(
          "div",
          { class: "codes" },
          shown.map(code),
          el(
            "div",
            { class: "stack" },
            hint(advice),
            actions(button(t("Revoke these links"), revoke, "plain")),
          ),
        ),
        !session.public &&
          hint(
            t("Phones cannot reach this server. The window in which it was started says how to let them in."),
          ),
      ),
  };
}
