// What describes a club match, in the form for a new one and in the one that corrects it.
import { field, form, input, submitButton } from "../../lib/dom.js";
import { notify } from "../../lib/notice.js";
import { t } from "../../lib/language.js";
import { countInput, editsIn, suggestions } from "../fields.js";
import { numberOf, numbersOf } from "../typed.js";

/** @import { LiveGame } from "../../lib/live.js" */
/** @import { View } from "../../lib/types.js" */

/** @param {string[]} seasons to suggest */
export function detailFields(seasons) {
  const controls = {
    season: input("season", { list: "seasons" }),
    date: input("date", { type: "date" }),
    course: input("course"),
    par: input("par"),
    team_best: countInput("team_best", t("empty: teams are not ranked")),
  };
  const fields = [
    field(t("Season"), controls.season),
    field(t("Date"), controls.date),
    field(t("Course"), controls.course),
    field(t("Par (one for all holes, or one for each)"), controls.par),
    field(t("Cards that count for a team"), controls.team_best),
    suggestions("seasons", seasons),
  ];
  return { controls, fields };
}

/**
 * @param {Record<string, string>} values in which an empty one takes its detail away
 */
export const detailsRequest = ({ par, team_best, ...texts }) => ({
  ...texts,
  par: numbersOf(par === "" ? "0" : par),
  team_best: numberOf(team_best === "" ? "0" : team_best),
});

/**
 * @param {LiveGame} live
 * @returns {View}
 */
export function detailsEditor(live) {
  const { controls, fields } = detailFields([]);
  async function save() {
    const edits = editsIn(Object.values(controls));
    const reply =
      Object.keys(edits).length > 0 && (await live.move({ command: "edit", ...detailsRequest(edits) }));
    if (reply) notify(t("Saved."));
    return reply;
  }
  const node = form(save, fields, submitButton(t("Save")));
  node.className = "long";
  return {
    node,
    update({ season, date, course, par, team_best }) {
      const stored = {
        season,
        date,
        course,
        team_best,
        par: new Set(par).size === 1 ? par?.[0] : par?.join(" "),
      };
      for (const [name, value] of Object.entries(stored))
        controls[/** @type {keyof controls} */ (name)].defaultValue = `${value ?? ""}`;
    },
  };
}
