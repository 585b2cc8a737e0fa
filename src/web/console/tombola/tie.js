// The question that several good claims on one prize raise.
import { announceTie, withdrawTie } from "../../lib/announced_tie.js";
import { button, el, field, form, select } from "../../lib/dom.js";
import { holderOf, prizeName } from "../../lib/tombola_parts.js";
import { t } from "../../lib/language.js";
import { actions } from "../layout.js";

/** @import { Game, Holder } from "../../lib/types.js" */

/**
 * @param {Game} game
 * @param {Holder[]} tied
 * @param {(winner?: string) => Promise<unknown>} award
 */
export function tieQuestion(game, tied, award) {
  const { prize } = game.prizes.find(({ open }) => open) ?? { prize: "" };
  announceTie(game, { prize, tied });
  const winner = select("winner", [
    ["", ""],
    ...tied.map((holder) => [holder.card ?? holder.player ?? "", holderOf(holder)]),
  ]);
  winner.required = true;
  const needsHand = game.tie_goes_by_lot && tied.some(({ card }) => card === null);
  function cancel() {
    withdrawTie();
    question.remove();
  }
  const question = el(
    "div",
    { class: "question" },
    el("strong", {}, t("{} cards tie for {}.", tied.length, prizeName({ prize }))),
    actions(
      !needsHand &&
        button(game.tie_goes_by_lot ? t("Let the program draw lots") : t("Share the prize"), () => award()),
      button(t("Not yet"), cancel, "plain"),
    ),
    form(
      (values) => award(values.winner),
      field(t("Who won the lots drawn by hand?"), winner),
      el("button", { class: needsHand ? "" : "plain" }, t("Award it to this one")),
    ),
  );
  return question;
}
