import { button, el, fill, refill } from "../lib/dom.js";
import { detailsOf, nextUp } from "../lib/minigolf_parts.js";
import { noticing } from "../lib/notice.js";
import { languageChoice } from "../lib/page.js";
import { group, isRunning, outcomeOf, qrCode, redrawn, statusLine, titleOf } from "../lib/parts.js";
import { rankings, rankingTable } from "../lib/rankings.js";
import { linkWith } from "../lib/settings.js";
import {
  allNumbers,
  cheer,
  fairness,
  freshWins,
  hasNews,
  lastCall,
  latestFirst,
  openPrize,
  prizeName,
  tiedCards,
  winEntry,
  winsOf,
} from "../lib/tombola_parts.js";
import { t } from "../lib/language.js";
import { pager, shrinkToFit } from "./fitting.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Game, PageContext, View } from "../lib/types.js" */

/**
 * A scorer's link is not shown to the room, since it would let everyone score.
 * @param {Game} game
 * @param {PageContext} context
 */
function invitation(game, { session, signal }) {
  const figure = el("figure", { class: "invitation" });
  if (!["room", "watch"].includes(session.role)) return figure;
  noticing(async () => {
    const { svg, url } = await qrCode(game.id, { signal });
    const isLocal = /^http:\/\/(127\.|localhost|\[::1\])/.test(url);
    fill(figure, el("figcaption", {}, isLocal ? t("This computer only") : t("Follow on your phone")), svg);
  });
  return figure;
}

/**
 * @param {HTMLElement} node
 * @param {AbortSignal} signal
 * @param {(game: Game) => Child[]} render
 * @returns {View}
 */
function fitted(node, signal, render) {
  addEventListener("resize", () => shrinkToFit(node), { signal });
  return {
    node,
    update(game) {
      refill(node, render(game));
      shrinkToFit(node);
    },
  };
}

/**
 * @param {AbortSignal} signal
 * @returns {View}
 */
function standings(signal) {
  const node = el("section", { class: "standings" });
  const show = pager(node, signal);
  return {
    node,
    update(game) {
      node.classList.toggle("few", game.results.length <= 6);
      const all = rankings(game);
      show(
        all.map(({ title, header, rows }) => ({
          count: rows.length,
          render: (first, end) => [
            all.length > 1 && el("h2", {}, title),
            rankingTable(header, rows.slice(first, end)),
          ],
        })),
      );
    },
  };
}

/**
 * The prize that has just fallen.
 * @param {AbortSignal} signal
 * @returns {View}
 */
function banner(signal) {
  const node = el("section", { class: "wins" });
  const show = pager(node, signal);
  return {
    node,
    update(game) {
      const [wins, { tie }] = [freshWins(game), game];
      node.hidden = !hasNews(game);
      node.classList.toggle("alone", wins.length === 1 && !tie);
      node.classList.toggle("tie", tie !== undefined);
      if (tie) show([{ count: 1, render: () => tiedCards(tie) }], "tie");
      else
        show(
          [{ count: wins.length, render: (first, end) => cheer(game, first, end) }],
          `${game.wins.length}`,
        );
    },
  };
}

/**
 * @param {AbortSignal} signal
 * @returns {View}
 */
function winnersSoFar(signal) {
  const node = el("section", { class: "so-far", "aria-label": t("Winners so far") });
  const show = pager(node, signal);
  return {
    node,
    update(game) {
      const wins = latestFirst(winsOf(game));
      const entries = () => wins.map((win) => winEntry(win, [prizeName(win)]));
      show(
        [{ count: wins.length, render: (first, end) => [el("ul", {}, entries().slice(first, end))] }],
        `${wins.length}`,
      );
    },
  };
}

/* eslint-disable compat/compat -- a browser without a full screen gets no button */
function fullScreenButton() {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return document.fullscreenEnabled && button(t("Full screen"), toggle, "plain");
}
/* eslint-enable compat/compat */

/**
 * What the layout depends on. It comes first, since the other parts measure their boxes.
 * @param {View} view
 * @returns {View}
 */
function withPhases({ node, update }) {
  const { classList } = /** @type {HTMLElement} */ (node);
  return {
    node,
    update(game) {
      classList.toggle("before", game.drawn.length === 0 && isRunning(game));
      classList.toggle("cheering", hasNews(game));
      update(game);
    },
  };
}

/**
 * @param {Game} first
 * @param {PageContext} context
 */
export function board(first, context) {
  const { session, signal } = context;
  const tools = el(
    "nav",
    { class: "tools" },
    fullScreenButton(),
    el("a", { href: linkWith({ view: "phone" }) }, t("Phone view")),
    languageChoice(),
  );
  const title = fitted(el("h1"), signal, (game) => [
    titleOf(game),
    game.rules === "club" && el("small", {}, ` · ${detailsOf(game)}`),
  ]);
  const news = el("section", { class: "news", "aria-live": "polite" });
  if (first.kind === "minigolf") {
    return group(
      el("div", { class: "board minigolf" }),
      title,
      standings(signal),
      fitted(news, signal, (game) => [nextUp(game), outcomeOf(game)]),
      invitation(first, context),
      tools,
    );
  }
  return withPhases(
    group(
      el("div", { class: "board tombola" }),
      title,
      redrawn(el("footer"), (game) => [fairness(game)]),
      redrawn(el("section", { class: "field" }), (game) => [allNumbers(game)]),
      redrawn(el("section", { class: "call", "aria-live": "polite" }), (game) => lastCall(game, session)),
      fitted(news, signal, (game) => [
        !game.tie && (isRunning(game) ? openPrize(game) : el("p", { class: "outcome" }, statusLine(game))),
      ]),
      banner(signal),
      winnersSoFar(signal),
      invitation(first, context),
      tools,
    ),
  );
}
