import { button, el, fill } from "../lib/dom.js";
import { leaderboard, nextUp } from "../lib/minigolf_parts.js";
import { noticing } from "../lib/notice.js";
import { languageLinks } from "../lib/page.js";
import { group, outcomeOf, qrCode, redrawn, titleOf } from "../lib/parts.js";
import { linkWith } from "../lib/settings.js";
import { allNumbers, fairness, lastCall, latestWins, openPrize } from "../lib/tombola_parts.js";
import { t } from "../lib/language.js";

/** @import { Game, PageContext, View } from "../lib/types.js" */

/**
 * Only a watch link is shown to the room, since a scorer's would let everyone score.
 * @param {Game} game
 * @param {PageContext} context
 */
function invitation(game, { session, signal }) {
  const figure = el("figure", { class: "invitation" });
  if (session.role !== "watch") return figure;
  noticing(async () => {
    const { svg, url } = await qrCode(game.id, { signal });
    const isLocal = /^http:\/\/(127\.|localhost|\[::1\])/.test(url);
    fill(figure, el("figcaption", {}, isLocal ? t("This computer only") : t("Follow on your phone")), svg);
  });
  return figure;
}

/**
 * A long field is shown a page at a time, since nobody can scroll a projector.
 * @param {AbortSignal} signal
 * @returns {View}
 */
function pagedLeaderboard(signal) {
  const rowsAPage = 10;
  const node = el("section", { class: "standings" });
  let page = 0;
  /** @type {Game} */
  let shown;
  function render() {
    const pages = Math.max(1, Math.ceil(shown.results.length / rowsAPage));
    const first = (page % pages) * rowsAPage;
    node.classList.toggle("few", shown.results.length <= 6);
    fill(
      node,
      leaderboard(shown, first, first + rowsAPage),
      pages > 1 && el("p", { class: "page" }, t("Page {} of {}", (page % pages) + 1, pages)),
    );
  }
  const turning = setInterval(() => {
    page++;
    render();
  }, 8000);
  signal.addEventListener("abort", () => clearInterval(turning));
  return {
    node,
    update(game) {
      shown = game;
      render();
    },
  };
}

/**
 * @param {Game} first
 * @param {PageContext} context
 */
export function board(first, context) {
  const tools = el(
    "nav",
    { class: "tools" },
    button(
      t("Full screen"),
      () =>
        document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
      "plain",
    ),
    el("a", { href: linkWith({ view: "phone" }) }, t("Phone view")),
    languageLinks(),
  );
  const title = el("h1", {}, titleOf(first));
  if (first.kind === "minigolf") {
    const news = redrawn(el("section", { class: "news", "aria-live": "polite" }), (game) => [
      nextUp(game),
      outcomeOf(game),
    ]);
    return group(
      el("div", { class: "board minigolf" }),
      title,
      pagedLeaderboard(context.signal),
      news,
      invitation(first, context),
      tools,
    );
  }
  return group(
    el("div", { class: "board tombola" }),
    title,
    redrawn(el("section", { class: "field" }), (game) => [allNumbers(game)]),
    redrawn(el("section", { class: "call", "aria-live": "polite" }), (game) =>
      lastCall(game, context.session),
    ),
    redrawn(el("section", { class: "news", "aria-live": "polite" }), (game) => [
      latestWins(game) ?? outcomeOf(game),
      openPrize(game),
    ]),
    redrawn(el("footer"), (game) => [fairness(game)]),
    invitation(first, context),
    tools,
  );
}
