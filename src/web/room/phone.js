// A guest's view.
import { useGame } from "../lib/hooks.js";
import { html, useLayoutEffect } from "../lib/html.js";
import { joined } from "../lib/lists.js";
import { isRunning, outcomeOf, titleOf } from "../lib/parts.js";
import { jackpotLine, openPrize, prizeList, prizeName, prizeTiles, valueOf } from "../lib/prizes.js";
import { linkWith, recall, remember } from "../lib/settings.js";
import * as tombola from "../lib/tombola_parts.js";
import { hint, link, narrowPage, panel } from "../lib/widgets.js";
import { language, t } from "../lib/language.js";
import { MyCards, myWins } from "./my_cards.js";
import { useGameWithSuspense } from "./suspense.js";
import { Witness } from "./witness.js";

/** Keeps the seal of a game that is over, and lists all that this phone has kept. */
function Seals() {
  const { game } = useGame();
  const seals = recall(
    "seals",
    /** @type {{seal: string, game: string, title: string, day: number}[]} */ ([]),
  );
  useLayoutEffect(() => {
    if (game.seal && !seals.some(({ seal }) => seal === game.seal))
      remember("seals", [
        { seal: game.seal, game: game.uuid, title: titleOf(game), day: Date.now() },
        ...seals,
      ]);
    // The finish has been undone.
    if (!game.seal && seals.length > 0)
      remember(
        "seals",
        seals.filter((kept) => kept.game !== game.uuid),
      );
  }, [game.seal]);
  const lines = seals.map(({ seal, title, day }) => {
    const which = joined([title, new Date(day).toLocaleDateString(language())]);
    return html`<p class="seals">${which}<code>${seal}</code></p>`;
  });
  const advice = hint(t("With a seal, the host can prove that a game's record has not been changed since."));
  return seals.length > 0 && panel(t("Seals on this phone"), advice, lines);
}

/** @type {(game: Game, ...parts: Markup[]) => Markup} */
export const phone = (game, ...parts) =>
  narrowPage(titleOf(game), parts, html`<${Seals} />`, link(t("Board"), linkWith({ view: "board" })));

export function TombolaPhone() {
  const { session } = useGame();
  const game = useGameWithSuspense();
  const wins = tombola.latestFirst(myWins(game));
  const won = wins.map((win) => joined([prizeName(win), valueOf(win, game)])).join("; ");
  const mustScan = !isRunning(game) && session.role !== "room";
  const hasTiles = game.prize_order === "any" && !game.voided;
  const news = [tombola.latestWins(game), outcomeOf(game)];
  return phone(
    game,
    html`
      <section class="call compact sticky">
        ${[tombola.lastCall(game, session), !hasTiles && openPrize(game), jackpotLine(game)]}
        ${won && html`<p class="you-won" role="alert">${t("You won: {}", won)}</p>`}
      </section>
      <div class="stack" aria-live="polite">
        ${[news, mustScan && hint(t("For the next game, scan the board again."))]}
      </div>
      <${MyCards} game=${game} />
    `,
    panel("", hasTiles && prizeTiles(game), tombola.allNumbers(game), !hasTiles && prizeList(game)),
    html`<${Witness} />`,
  );
}
