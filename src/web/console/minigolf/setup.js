// A new minigolf match's part of the form.
import { el, field, input, select } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { chosenFiles, countInput } from "../fields.js";
import { folded } from "../layout.js";
import { contentOf, numberOf } from "../typed.js";
import { detailFields, detailsRequest } from "./details.js";
import { existingField } from "./import.js";

/**
 * @param {HTMLSelectElement} kind
 * @param {ReturnType<typeof import("../fields.js").conditions>["when"]} when
 * @param {string[]} seasons
 */
export function minigolfSetup(kind, when, seasons) {
  const isClub = () => kind.value === "club";
  const scores = input("scores", { type: "file" });
  const rules = select("rules", [
    ["hits", t("By turns: fewest strokes")],
    ["holes", t("By turns: most holes")],
  ]);

  /** @param {Record<string, string>} values */
  const requestOf = async ({ holes, rounds, cap, ...others }) => ({
    ...detailsRequest(others),
    kind: "minigolf",
    rules: isClub() ? "club" : rules.value,
    holes: numberOf(holes),
    rounds: numberOf(rounds),
    cap: numberOf(cap),
    scores: await contentOf(chosenFiles(scores)[0]),
  });

  const fields = [
    when(isClub, folded(t("Season, date and course"), el("fieldset", {}, detailFields(seasons).fields)).node),
    folded(
      t("Holes and rules"),
      el(
        "fieldset",
        {},
        field(t("Holes"), countInput("holes", 18)),
        when(() => !isClub(), field(t("Rules"), rules)),
        when(
          isClub,
          field(t("Rounds"), countInput("rounds", 1)),
          field(t("Most strokes on a hole"), countInput("cap", 7)),
          field(t("Scorecard file"), scores),
        ),
        when(() => isClub() && Boolean(scores.files?.length), existingField()),
      ),
    ).node,
  ];
  return { fields, scores, requestOf };
}
