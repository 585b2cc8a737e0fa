// A club match's players, with their classes, teams and handicaps.
import { el, field, fill, form, input, offer, refill, select, submitButton, table } from "../../lib/dom.js";
import { withStatus } from "../../lib/minigolf_parts.js";
import { redrawn } from "../../lib/parts.js";
import { t } from "../../lib/language.js";
import { editsIn, suggestions } from "../fields.js";
import { actions, folded, panel } from "../layout.js";
import { renameInGame } from "../renaming.js";
import { undoControl } from "../undo.js";
import { distinct } from "./seasons.js";

/** @import { LiveGame } from "../../lib/live.js" */
/** @import { Game, View } from "../../lib/types.js" */

function profileFields() {
  const controls = [
    input("class", { list: "classes" }),
    input("team", { list: "teams" }),
    input("handicap", { type: "number" }),
  ];
  const labels = [t("Class"), t("Team"), t("Handicap")];
  return {
    controls,
    row: el(
      "div",
      { class: "actions whole thirds" },
      controls.map((control, at) => field(labels[at], control)),
    ),
  };
}

/**
 * @param {Game} game
 * @param {string} name
 */
const tallyOf = (game, name) => game.leaderboard?.find(({ player }) => player === name);

/** @param {Game} game */
function playerTable(game) {
  const rows = game.players.map((name) => {
    const tally = tallyOf(game, name);
    return [withStatus(name, tally), tally?.class, tally?.team, tally?.handicap];
  });
  return rows.length > 0 && table([t("Player"), t("Class"), t("Team"), t("Handicap")], rows, [0, 1, 2]);
}

/**
 * @param {LiveGame} live
 * @returns {View}
 */
function profileEditor(live) {
  const player = select("player", []);
  player.required = true;
  const { controls, row } = profileFields();
  const withdraw = el("button", { value: "withdraw", class: "plain" });
  const disqualify = el("button", { value: "disqualify", class: "plain" }, t("Disqualify"));
  function showStored() {
    const tally = tallyOf(live.game, player.value);
    [tally?.class, tally?.team, tally?.handicap].forEach(
      (value, at) => (controls[at].defaultValue = `${value ?? ""}`),
    );
    fill(withdraw, tally?.withdrawn ? t("Bring back") : t("Withdraw"));
    disqualify.hidden = Boolean(tally?.disqualified);
  }
  player.onchange = () => {
    const chosen = player.value;
    node.reset();
    player.value = chosen;
    showStored();
  };
  /**
   * @param {Record<string, string>} values
   * @param {string} pressed
   */
  async function save(values, pressed) {
    const command = pressed === "player" ? "player" : "withdraw";
    const withdrawal =
      pressed === "disqualify"
        ? { disqualified: true }
        : { cancel: tallyOf(live.game, values.player)?.withdrawn };
    const members = command === "withdraw" ? withdrawal : editsIn(controls);
    if (Object.keys(members).length > 0 && !(await live.move({ command, player: values.player, ...members })))
      return;
    // With nobody chosen, a second press changes nothing.
    node.reset();
    player.value = "";
    showStored();
  }
  const node = form(
    save,
    field(t("Player"), player),
    row,
    actions(submitButton(t("Save"), "player"), withdraw, disqualify),
  );
  return {
    node,
    update(game) {
      offer(player, ["", ...game.players]);
      showStored();
    },
  };
}

/** @param {LiveGame} live */
export function playersPanel(live) {
  const name = input("name", { required: true });
  /** @param {Record<string, string>} values */
  function join(values) {
    name.focus();
    return live.move({ command: "join", ...values });
  }
  const known = el("div", { hidden: true });
  /** @param {Game} game */
  const suggest = ({ leaderboard = [] }) =>
    refill(
      known,
      suggestions("classes", distinct(leaderboard.map((tally) => tally.class))),
      suggestions("teams", distinct(leaderboard.map(({ team }) => team))),
    );
  return panel(
    t("Players"),
    form(join, field(t("Name"), name), profileFields().row, submitButton(t("Add player"))),
    folded(t("Change or withdraw a player"), profileEditor(live)),
    folded(t("Correct a name"), renameInGame(live)),
    undoControl(live),
    redrawn(el("div"), (game) => [playerTable(game)]),
    { node: known, update: suggest },
  );
}
