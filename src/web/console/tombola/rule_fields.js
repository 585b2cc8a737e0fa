// The rules that a new game chooses, and a rematch may change.
import { el, field, select } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { tickBox } from "../fields.js";

/** @import { Game } from "../../lib/types.js" */

/** @typedef {Pick<Game, "ties" | "row_rule" | "claims" | "bag">} Rules */

/** @returns {{name: "ties" | "row_rule" | "claims", label: string, choices: string[][]}[]} */
const rules = () => [
  {
    name: "claims",
    label: t("Prizes"),
    choices: [
      ["none", t("are awarded by the program")],
      ["late", t("must be claimed, at any time")],
      ["strict", t("must be claimed before the next number")],
    ],
  },
  {
    name: "ties",
    label: t("When cards tie"),
    choices: [
      ["lot-for-goods", t("money is shared, and goods go by lot")],
      ["share", t("every prize is shared")],
      ["lot", t("every prize goes by lot")],
    ],
  },
  {
    name: "row_rule",
    label: t("A row that has won"),
    choices: [
      ["none", t("may win the next prize too")],
      ["next", t("sits out the next one-row prize")],
      ["once", t("wins no other one-row prize")],
    ],
  },
];

/** @param {Rules} start */
export const ruleFields = (start) => [
  ...rules().map(({ name, label, choices }) =>
    el("div", { class: "whole" }, field(label, select(name, choices, start[name] ?? "none"))),
  ),
  field(t("Numbers come from a real bag"), Object.assign(tickBox("bag"), { defaultChecked: start.bag })),
];

/**
 * Each rule's label, and how it is set.
 * @param {Rules} game
 */
export const rulesInWords = (game) => [
  [t("Numbers"), game.bag ? t("come from a real bag") : t("are drawn by the program")],
  ...rules().map(({ name, label, choices }) => [label, Object.fromEntries(choices)[game[name] ?? "none"]]),
];
