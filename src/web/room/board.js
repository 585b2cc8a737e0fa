// The projector's view.
import { call, pause } from "../lib/api.js";
import { useGame, useWork } from "../lib/hooks.js";
import { html, useLayoutEffect, useState } from "../lib/html.js";
import { joined } from "../lib/lists.js";
import { detailsOf, nextUp } from "../lib/minigolf_parts.js";
import { isRunning, outcomeOf, qrCode, statusLine, titleOf } from "../lib/parts.js";
import { jackpotLine, openPrize, prizeName, prizeTiles, winsOf } from "../lib/prizes.js";
import { rankings, rankingTable } from "../lib/rankings.js";
import { linkWith } from "../lib/settings.js";
import * as tombola from "../lib/tombola_parts.js";
import { button, factList, languageChoice, link, list } from "../lib/widgets.js";
import { t } from "../lib/language.js";
import { useFitted, usePaged } from "./fitting.js";
import { useGameWithSuspense } from "./suspense.js";

/** @import { Chapter } from "./fitting.js" */

const timeBetweenLooks = 5000;

function Invitation() {
  const { game, session } = useGame();
  // A scorer's link is not shown to the room, since it would let everyone score.
  const isForAll = ["room", "watch"].includes(session.role);
  const [code, setCode] = useState(
    /** @type {{url: string, size: number, path: string} | undefined} */ (undefined),
  );
  /** @param {AbortSignal} signal */
  async function keepAsking(signal) {
    // The laptop may join the Wi-Fi, or another, at any time.
    for (; isForAll && !signal.aborted; await pause(timeBetweenLooks))
      setCode(await call(`games/${game.id}/qr`, { signal }));
  }
  useWork(keepAsking, []);
  const isLocal = code && /^http:\/\/(127\.|localhost|\[::1\])/.test(code.url);
  const caption = isLocal ? t("This computer only") : t("Follow on your phone");
  return html`<figure class="invitation">
    ${code && [html`<figcaption>${caption}</figcaption>`, qrCode(code)]}
  </figure>`;
}

/* eslint-disable compat/compat -- a browser without a full screen gets no button, and one without the lock may sleep */
function useWall() {
  useLayoutEffect(() => {
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    let lock;
    // The browser lets go of it whenever the page is hidden.
    const stayAwake = () =>
      document.hidden || (lock = navigator.wakeLock?.request("screen").catch(() => undefined));
    stayAwake();
    document.addEventListener("visibilitychange", stayAwake);
    document.body.classList.add("on-the-wall");
    return () => {
      document.removeEventListener("visibilitychange", stayAwake);
      document.body.classList.remove("on-the-wall");
      lock?.then((held) => held?.release());
    };
  }, []);
}

function tools() {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return html`<nav class="tools">
    ${document.fullscreenEnabled && button(t("Full screen"), toggle, "plain")}
    ${[link(t("Phone view"), linkWith({ view: "phone" })), languageChoice()]}
  </nav>`;
}
/* eslint-enable compat/compat */

/** @param {Game} game */
const fairnessInBrief = ({ bag, fairness: { commitment, cards_digest, salt } }) =>
  factList(
    [
      [t("Commitment"), tombola.inGroups(commitment)],
      [t("Cards"), tombola.inGroups(cards_digest)],
      [t("Salt"), !bag && salt],
    ],
    "fairness",
  );

export function MinigolfBoard() {
  useWall();
  const { game } = useGame();
  /** @type {Chapter[]} */
  const tables = rankings(game).map(({ title, header, rows }, _, all) => ({
    count: rows.length,
    draw: (first, end) => rankingTable({ header, rows: rows.slice(first, end) }, all.length > 1 && title),
  }));
  const details = game.rules === "club" && html`<small>${` · ${detailsOf(game)}`}</small>`;
  const [title, standings, news] = [useFitted(), usePaged(tables), useFitted()];
  return html`<div class="board minigolf">
    <h1 ref=${title}>${titleOf(game)}${details}</h1>
    <section ref=${standings} class=${game.results.length <= 6 ? "standings few" : "standings"} />
    <section ref=${news} class="news" aria-live="polite">${nextUp(game)}${outcomeOf(game)}</section>
    <${Invitation} />
    ${tools()}
  </div>`;
}

export function TombolaBoard() {
  useWall();
  const { session } = useGame();
  const game = useGameWithSuspense();
  const { tie } = game;
  const [fresh, all] = [tombola.freshWins(game), tombola.latestFirst(winsOf(game))];
  const entries = all.map((win) => tombola.winEntry(win, prizeName(win)));
  /** @type {Chapter} */
  const justFallen = tie
    ? { count: 1, draw: () => tombola.tiedCards(tie) }
    : { count: fresh.length, draw: (first, end) => end > 0 && tombola.cheer(game, first, end) };
  const banner = usePaged([justFallen], tie ? "tie" : all.length);
  const hasTiles = game.prize_order === "any" && !game.voided;
  /** @type {Chapter} */
  const prizes = hasTiles
    ? { count: game.prizes.length, draw: (...page) => prizeTiles(game, ...page) }
    : { count: all.length, draw: (...page) => list(entries.slice(...page)) };
  const soFar = usePaged([prizes], all.length);
  const [title, countdown, news] = [useFitted(), useFitted(), useFitted()];

  const hasNews = tombola.hasNews(game);
  const jackpot = jackpotLine(game);
  const isBefore = game.drawn.length === 0 && isRunning(game);
  const phases = joined(
    [isBefore && "before", hasNews && "cheering", hasTiles && "with-tiles", jackpot && "with-jackpot"],
    " ",
  );
  // Until the first number, the code covers the tiles' own place.
  const open = hasTiles ? isBefore && prizeTiles(game) : openPrize(game);
  const playing = isRunning(game) ? open : html`<p class="outcome">${statusLine(game)}</p>`;
  return html`<div class="board tombola ${phases}">
    <h1 ref=${title}>${titleOf(game)}</h1>
    <section ref=${countdown} class="countdown" hidden=${!jackpot}>${jackpot}</section>
    <footer>${fairnessInBrief(game)}</footer>
    <section class="field">${tombola.allNumbers(game)}</section>
    <section class="call">${tombola.lastCall(game, session)}</section>
    <section ref=${news} class="news" aria-live="polite">${!tie && playing}</section>
    <section
      ref=${banner}
      class="wins ${tie ? "tie" : fresh.length === 1 ? "alone" : ""}"
      hidden=${!hasNews}
    />
    <section ref=${soFar} class="so-far" aria-label=${t("Winners so far")} />
    <${Invitation} />
    ${tools()}
  </div>`;
}
