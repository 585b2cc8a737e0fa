// The question that several good claims on one prize raise.
import { announceTie, withdrawTie } from "../../lib/announced_tie.js";
import { shortForm, submitButton, useForm } from "../../lib/form.js";
import { useGame } from "../../lib/hooks.js";
import { html, useLayoutEffect } from "../../lib/html.js";
import { holderOf, prizeName } from "../../lib/prizes.js";
import { actions, button } from "../../lib/widgets.js";
import { t } from "../../lib/language.js";
import { drawFields, fieldsOf, requestOf } from "../forms.js";

/** @param {{prize: Prize, tied: Holder[], award: (choice?: object) => Promise<void>, cancel: () => void}} props */
export function TieQuestion({ prize: { prize, goes_by_lot }, tied, award, cancel }) {
  const { game } = useGame();
  const form = useForm();
  useLayoutEffect(() => {
    announceTie(game, { prize, tied });
    return () => withdrawTie();
  }, [tied]);
  const choices = [["", ""], ...tied.map((holder) => [holder.card ?? holder.player ?? "", holderOf(holder)])];
  const fields = fieldsOf(game.rules, "claim", { winner: { choices, required: true } });
  const winner = fields.filter(({ member }) => member === "winner");
  const needsHand = goes_by_lot && tied.some(({ card }) => card === null);
  const byRule = button(goes_by_lot ? t("Let the program draw lots") : t("Share the prize"), award);
  const byHand = submitButton(t("Award it to this one"), needsHand ? "" : "plain");
  return html`<div class="question">
    <strong>${t("{} cards tie for {}.", tied.length, prizeName({ prize }))}</strong>
    ${actions(!needsHand && byRule, button(t("Not yet"), cancel, "plain"))}
    ${shortForm(form, () => award(requestOf(form, winner)), drawFields(form, winner), byHand)}
  </div>`;
}
