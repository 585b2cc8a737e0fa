// A minigolf match's console: prepare, play, results.
import { el, field, form, select, submitButton } from "../../lib/dom.js";
import { nextUp, scorecards } from "../../lib/minigolf_parts.js";
import { isRunning, outcomeOf, redrawn, shownIf } from "../../lib/parts.js";
import { rankings, rankingTables } from "../../lib/rankings.js";
import { scoring } from "../../lib/scoring.js";
import { t } from "../../lib/language.js";
import { download, resultsButtons } from "../documents.js";
import { countInput } from "../fields.js";
import { columns, panel } from "../layout.js";
import { nextGamePanel } from "../next_game.js";
import { recordPanel } from "../record.js";
import { renameInGame } from "../renaming.js";
import { steppable } from "../stepper.js";
import { undoControl } from "../undo.js";
import { detailsEditor } from "./details.js";
import { playersPanel } from "./players.js";
import { playoffPanel } from "./playoff.js";

/** @import { LiveGame } from "../../lib/live.js" */
/** @import { Game, PageContext } from "../../lib/types.js" */

/** @param {Game} game */
function firstStep(game) {
  if (!isRunning(game)) return "results";
  return game.rules === "club" && game.results.every(({ total }) => total === 0) ? "prepare" : "play";
}

/** @param {LiveGame} live */
function scorecardsPanel({ game, path, signal }) {
  /** @param {Record<string, string>} values */
  const print = (values) =>
    download(`${path}/scorecards?${new URLSearchParams(values)}`, `game-${game.id}-scorecards.pdf`, signal);
  return panel(
    t("Start list and scorecards"),
    form(
      print,
      field(t("Players in a group, at most"), countInput("group_size", 3)),
      field(
        t("Starting order"),
        select("order", [
          ["list", t("as listed")],
          ["standings", t("the leaders last")],
        ]),
      ),
      submitButton(t("Scorecards (PDF)")),
    ),
  );
}

/**
 * @param {LiveGame} live
 * @param {PageContext} context
 * @param {import("../links.js").Links} links
 * @returns {import("../steps.js").Steps}
 */
export function minigolfSteps(live, { signal }, links) {
  const isClub = live.game.rules === "club";
  const phones = () =>
    links.panel(
      t("Projector and phones"),
      ["room", "scorer"],
      t("Whoever has the scorers' code can enter scores."),
    );
  const prepare = isClub
    ? columns(
        [playersPanel(live)],
        [panel(t("Season, date and course"), detailsEditor(live)), scorecardsPanel(live), phones()],
      )
    : columns([panel(t("Correct a name"), renameInGame(live))], [shownIf(nextGamePanel(live), isRunning)]);
  const overview = steppable(live, (game) => [
    nextUp(game),
    outcomeOf(game),
    ...rankingTables(rankings(game).slice(0, 1)),
    ...scorecards(game),
  ]);
  const results = redrawn(el("section", { class: "panel stack" }), (game) => [
    outcomeOf(game),
    ...rankingTables(rankings(game)),
  ]);
  const steps = [
    { name: "prepare", label: t("Prepare"), view: prepare },
    {
      name: "play",
      label: t("Play"),
      view: columns(
        [
          scoring(live, signal, { hasOwnUndo: true }),
          undoControl(live, { isShared: isClub }),
          !isClub && phones(),
        ],
        [overview],
      ),
    },
    {
      name: "results",
      label: t("Results"),
      view: columns(
        [results],
        [
          isClub && playoffPanel(live),
          panel(t("On paper, or as a file"), resultsButtons(live)),
          nextGamePanel(live),
          recordPanel(live),
        ],
      ),
    },
  ];
  return { steps, first: firstStep(live.game) };
}
