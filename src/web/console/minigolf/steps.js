// A minigolf match's console: prepare, play, results.
import { html } from "../../lib/html.js";
import { nextUp, scorecards } from "../../lib/minigolf_parts.js";
import { isRunning, outcomeOf } from "../../lib/parts.js";
import { rankings, rankingTable, rankingTables } from "../../lib/rankings.js";
import { Scoring } from "../../lib/scoring.js";
import { panel } from "../../lib/widgets.js";
import { t } from "../../lib/language.js";
import { ResultsButtons } from "../documents.js";
import { columns } from "../layout.js";
import { NextGame } from "../next_game.js";
import { Record } from "../record.js";
import { RenameInGame } from "../renaming.js";
import { Replay } from "../replay.js";
import { Undo } from "../undo.js";
import { Players } from "./players.js";
import { Playoff } from "./playoff.js";
import { Details, Scorecards } from "./preparing.js";
import { Totals } from "./totals.js";

/** @param {Game} game */
function firstStep(game) {
  if (!isRunning(game)) return "results";
  return game.rules === "club" && game.results.every(({ total }) => total === 0) ? "prepare" : "play";
}

/** @param {Game} game */
const overview = (game) => [nextUp(game), outcomeOf(game), rankingTable(rankings(game)[0]), scorecards(game)];

/** @type {(game: Game, linksPanel: import("../links.js").LinksPanel) => import("../steps.js").Plan} */
export function minigolfSteps(game, linksPanel) {
  const isClub = game.rules === "club";
  const advice = t("Whoever has the scorers' code can enter scores.");
  const phones = linksPanel(t("Projector and phones"), ["room", "scorer"], advice);
  const prepare = isClub
    ? columns([html`<${Players} />`], [html`<${Details} /><${Scorecards} />`, phones])
    : columns(
        [panel(t("Correct a name"), html`<${RenameInGame} />`)],
        [isRunning(game) && html`<${NextGame} />`],
      );
  const play = columns(
    [html`<${Scoring} hasOwnUndo /><${Undo} isShared=${isClub} />`, isClub ? html`<${Totals} />` : phones],
    [html`<${Replay} draw=${overview} />`],
  );
  const results = columns(
    [panel("", outcomeOf(game), rankingTables(game))],
    [
      isClub && game.status === "finished" && !game.voided && html`<${Playoff} />`,
      panel(t("On paper, or as a file"), html`<${ResultsButtons} />`),
      html`<${NextGame} /><${Record} />`,
    ],
  );
  const steps = [
    { name: "prepare", label: t("Prepare"), view: prepare },
    { name: "play", label: t("Play"), view: play },
    { name: "results", label: t("Results"), view: results },
  ];
  return { steps, first: firstStep(game) };
}
