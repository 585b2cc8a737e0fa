// What describes a club match, and its scorecards.
import { shortForm, submitButton, useForm } from "../../lib/form.js";
import { useGame } from "../../lib/hooks.js";
import { distinct } from "../../lib/lists.js";
import { notify } from "../../lib/notice.js";
import { panel } from "../../lib/widgets.js";
import { t } from "../../lib/language.js";
import { download } from "../documents.js";
import { drawFields, fieldsOf, longForm, numbersOf, requestOf } from "../forms.js";
import { useCourses } from "./seasons.js";

export function Details() {
  const { game, live } = useGame();
  const form = useForm();
  const pars = distinct(game.par ?? []);
  // The 0 opens the holes that are no longer listed.
  const close = { sentAs: (/** @type {string} */ text) => [0, ...numbersOf(text)] };
  const stored = { ...game, par: pars.length === 1 ? pars : game.par, close: game.closed_holes, holes: null };
  const fields = fieldsOf(game.rules, "edit", { close, course: { suggestions: useCourses(true) } }, stored);
  async function save() {
    const request = requestOf(form, fields);
    const reply = Object.keys(request).length > 0 && (await live.move({ command: "edit", ...request }));
    if (reply) notify(t("Saved."));
    return reply;
  }
  return panel(t("Season, date and course"), longForm(form, save, fields, submitButton(t("Save"))));
}

export function Scorecards() {
  const { game, live, signal } = useGame();
  const form = useForm();
  const fields = fieldsOf(game.rules, "scorecards");
  const path = `${live.path}/scorecards?${new URLSearchParams(requestOf(form, fields))}`;
  const print = () => download(path, `game-${game.id}-scorecards.pdf`, signal);
  const choices = shortForm(form, print, drawFields(form, fields), submitButton(t("Scorecards (PDF)")));
  return panel(t("Start list and scorecards"), choices);
}
