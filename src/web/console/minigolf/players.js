// A club match's players, with their classes, teams and handicaps.
import { blankOr, shortForm, submitButton, useForm } from "../../lib/form.js";
import { useGame } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { tallyOf, withStatus } from "../../lib/minigolf_parts.js";
import { actions, folded, panel, table } from "../../lib/widgets.js";
import { t } from "../../lib/language.js";
import { drawFields, fieldsOf, requestOf } from "../forms.js";
import { RenameInGame } from "../renaming.js";
import { Undo } from "../undo.js";
import { spellingsOf } from "./seasons.js";

/** @param {Game} game */
const profile = ({ leaderboard = [] }) => ({
  class: { suggestions: spellingsOf(leaderboard.map((tally) => tally.class)) },
  team: { suggestions: spellingsOf(leaderboard.map(({ team }) => team)) },
  handicap: { attributes: { type: "number" } },
});

/**
 * The player, and under that the rest side by side.
 * @type {(form: Form, fields: Field[]) => Markup}
 */
const playerFields = (form, [who, ...others]) => [
  drawFields(form, [who]),
  html`<div class="actions whole thirds">${drawFields(form, others)}</div>`,
];

function ProfileForm() {
  const { game, live } = useGame();
  const form = useForm();
  const tally = tallyOf(game, form.values.player);
  // What was typed for one player is not meant for the next.
  const player = {
    choices: blankOr(game.players),
    start: "",
    onInput: (name = "") => form.reset({ player: name }),
  };
  const fields = fieldsOf(game.rules, "player", { player, ...profile(game) }, tally);
  const ofWithdrawal = fieldsOf(game.rules, "withdraw", {
    player: false,
    cancel: false,
    disqualified: false,
    cut: false,
    absent: false,
  });
  /** @param {string} pressed */
  function save(pressed) {
    const request = requestOf(form, fields);
    if (pressed === "save")
      return Object.keys(request).length === 1 || live.move({ command: "player", ...request });
    const how = pressed === "withdraw" ? { cancel: tally?.withdrawn } : { [pressed]: true };
    return live.move({
      command: "withdraw",
      player: request.player,
      ...how,
      ...requestOf(form, ofWithdrawal),
    });
  }
  const buttons = actions(
    submitButton(t("Save"), "", "save"),
    submitButton(tally?.withdrawn ? t("Bring back") : t("Withdraw"), "plain", "withdraw"),
    !tally?.withdrawn && game.rounds !== 1 && submitButton(t("Missed the cut"), "plain", "cut"),
    !tally?.disqualified && submitButton(t("Disqualify"), "plain", "disqualified"),
  );
  return shortForm(form, save, playerFields(form, [...fields, ...ofWithdrawal]), buttons);
}

/** @param {Game} game */
function formTable({ players, forms = [] }) {
  const rows = forms.flatMap((form, at) => {
    const rounds = form?.map(({ date, to_par }) => `${to_par > 0 ? "+" : ""}${to_par} (${date})`);
    return rounds ? [[players[at], rounds.join(", ") || null]] : [];
  });
  return table([t("Player"), t("From these rounds against par")], rows, [0, 1]);
}

export function Players() {
  const { game, live } = useGame();
  const form = useForm();
  const fields = fieldsOf(game.rules, "join", profile(game));
  function join() {
    form.focus("name");
    return live.move({ command: "join", ...requestOf(form, fields) });
  }
  const rows = game.players.map((name) => {
    const tally = tallyOf(game, name);
    return [withStatus(name, tally), tally?.class, tally?.team, tally?.handicap];
  });
  return panel(
    t("Players"),
    shortForm(form, join, playerFields(form, fields), submitButton(t("Add player"))),
    folded(t("Change or withdraw a player"), html`<${ProfileForm} />`),
    folded(t("Correct a name"), html`<${RenameInGame} />`),
    html`<${Undo} />`,
    game.forms && folded(t("Handicaps from form"), formTable(game)),
    rows.length > 0 && table([t("Player"), t("Class"), t("Team"), t("Handicap")], rows, [0, 1, 2]),
  );
}
