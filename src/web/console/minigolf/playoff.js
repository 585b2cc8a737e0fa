// Recording who won a play-off. Those who are still tied after it may play off again.
import { el, field, fill, form, hint, offer, select, submitButton } from "../../lib/dom.js";
import { redrawn, shownIf } from "../../lib/parts.js";
import { classesOf } from "../../lib/rankings.js";
import { t } from "../../lib/language.js";
import { panel } from "../layout.js";
import { undoControl } from "../undo.js";

/** @import { LiveGame } from "../../lib/live.js" */
/** @import { Game } from "../../lib/types.js" */

/**
 * Those who share a place, overall and then in each class.
 * @param {Game} game
 */
function tiesOf(game) {
  const tables = [{ name: undefined, tallies: game.leaderboard ?? [] }, ...classesOf(game)];
  return tables.flatMap(({ name, tallies }) =>
    [...new Set(tallies.map(({ place }) => place))]
      .map((place) => ({
        label: name ? t("Place {} in {}", place, name) : t("Place {}", place),
        inClass: name,
        players: tallies
          .filter((tally) => tally.place === place && !tally.withdrawn)
          .map(({ player }) => player),
      }))
      .filter(({ players }) => players.length > 1),
  );
}

/** @param {NonNullable<Game["playoffs"]>[number]} playoff */
const playoffLine = ({ class: name, order }) =>
  el("p", {}, name ? t("Play-off in {}: {}.", name, order.join(", ")) : t("Play-off: {}.", order.join(", ")));

/** @param {LiveGame} live */
export function playoffPanel(live) {
  const [which, winner] = [select("tie", []), select("winner", [])];
  winner.required = true;
  const chosen = () => tiesOf(live.game).find(({ label }) => label === which.value);
  const offerWinners = () => offer(winner, ["", ...(chosen()?.players ?? [])]);
  which.onchange = offerWinners;
  /** @param {Record<string, string>} values */
  async function record(values) {
    if (await live.move({ command: "playoff", players: [values.winner], class: chosen()?.inClass }))
      winner.value = "";
  }
  const node = form(
    record,
    field(t("Tie"), which),
    field(t("Who won the play-off?"), winner),
    submitButton(t("Save")),
  );
  const none = hint();
  /** @param {Game} game */
  function update(game) {
    const ties = tiesOf(game);
    node.hidden = ties.length === 0;
    fill(none, ties.length === 0 && t("Nobody shares a place."));
    offer(
      which,
      ties.map(({ label }) => label),
    );
    offerWinners();
  }
  return shownIf(
    panel(
      t("Play-off"),
      redrawn(el("div", { class: "stack" }), ({ playoffs = [] }) => playoffs.map(playoffLine)),
      { node, update },
      none,
      shownIf(undoControl(live), ({ playoffs = [] }) => playoffs.length > 0),
    ),
    ({ status, voided }) => status === "finished" && !voided,
  );
}
