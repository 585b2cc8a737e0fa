import { el } from "../lib/dom.js";
import { nextUp, scorecards } from "../lib/minigolf_parts.js";
import { languageChoice } from "../lib/page.js";
import { group, isRunning, outcomeOf, redrawn, titleOf } from "../lib/parts.js";
import { rankings, rankingTables } from "../lib/rankings.js";
import { scoring } from "../lib/scoring.js";
import { linkWith, recall, remember } from "../lib/settings.js";
import {
  allNumbers,
  lastCall,
  latestFirst,
  latestWins,
  openPrize,
  prizeName,
  prizeList,
  valueOf,
} from "../lib/tombola_parts.js";
import { language, t } from "../lib/language.js";
import { myCards, myWins } from "./my_cards.js";

/** @import { LiveGame } from "../lib/live.js" */
/** @import { Game, PageContext, Win } from "../lib/types.js" */

/** @param {Game} game */
function goodNews(game) {
  const wins = latestFirst(myWins(game));
  /** @param {Win} win */
  const words = (win) => [prizeName(win), valueOf(win, game)].filter(Boolean).join(" · ");
  return wins.length > 0 && el("p", { class: "you-won" }, t("You won: {}", wins.map(words).join("; ")));
}

/**
 * Keeps the seal of a game that is over, and lists all that this phone has kept.
 * @param {Game} game
 */
function keptSeals(game) {
  const seals = recall("seals", /** @type {{seal: string, title: string, day: number}[]} */ ([]));
  if (game.seal && !seals.some(({ seal }) => seal === game.seal)) {
    seals.unshift({ seal: game.seal, title: titleOf(game), day: Date.now() });
    remember("seals", seals);
  }
  return (
    seals.length > 0 &&
    el(
      "section",
      { class: "panel stack seals" },
      el("h2", {}, t("Seals on this phone")),
      el(
        "p",
        { class: "hint" },
        t("With a seal, the host can prove that a game's record has not been changed since."),
      ),
      seals.map(({ seal, title, day }) =>
        el("p", {}, `${title} · ${new Date(day).toLocaleDateString(language())}`, el("code", {}, seal)),
      ),
    )
  );
}

/**
 * @param {LiveGame} live
 * @param {PageContext} context
 * @param {boolean} scores whether this link may enter scores
 */
export function phone(live, { session, signal }, scores) {
  const header = el("header", { class: "top" }, el("h1", {}, titleOf(live.game)), languageChoice());
  const footer = [
    redrawn(el("div", { class: "stack" }), (game) => [keptSeals(game)]),
    el("a", { href: linkWith({ view: "board" }) }, t("Board")),
  ];
  const page = el("div", { class: "narrow stack" });
  if (live.game.kind === "minigolf") {
    const news = redrawn(el("div", { "aria-live": "polite" }), (game) => [
      !scores && nextUp(game),
      outcomeOf(game),
    ]);
    return group(
      page,
      header,
      // Above a scorer's keys, the news would push them away under the finger.
      ...(scores ? [scoring(live, signal, { readsOnly: session.reads_only }), news] : [news]),
      redrawn(el("section", { class: "panel stack" }), (game) => [
        ...rankingTables(rankings(game)),
        ...scorecards(game),
      ]),
      ...footer,
    );
  }
  return group(
    page,
    header,
    redrawn(el("section", { class: "call compact sticky", "aria-live": "polite" }), (game) => [
      ...lastCall(game, session),
      openPrize(game),
      goodNews(game),
    ]),
    redrawn(el("div", { class: "stack", "aria-live": "polite" }), (game) => [
      latestWins(game),
      outcomeOf(game),
      !isRunning(game) &&
        session.role !== "room" &&
        el("p", { class: "hint" }, t("For the next game, scan the board again.")),
    ]),
    myCards(live),
    redrawn(el("section", { class: "panel stack" }), (game) => [allNumbers(game), prizeList(game)]),
    ...footer,
  );
}
