// Recording who won a play-off. Those who are still tied after it may play off again.
import { blankOr, shortForm, submitButton, useForm, valueIn } from "../../lib/form.js";
import { useGame } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { distinct } from "../../lib/lists.js";
import { classesOf } from "../../lib/rankings.js";
import { hint, panel } from "../../lib/widgets.js";
import { t } from "../../lib/language.js";
import { drawFields, fieldsOf, requestOf } from "../forms.js";
import { Undo } from "../undo.js";

/**
 * Those who share a place, overall and then in each class.
 * @param {Game} game
 */
function tiesOf(game) {
  const tables = [{ name: undefined, tallies: game.leaderboard ?? [] }, ...classesOf(game)];
  return tables.flatMap(({ name, tallies }) =>
    distinct(tallies.map(({ place }) => place)).flatMap((place) => {
      const tied = tallies.filter((tally) => tally.place === place && !tally.withdrawn);
      const label = name ? t("Place {} in {}", place, name) : t("Place {}", place);
      return tied.length > 1 ? { label, inClass: name, players: tied.map(({ player }) => player) } : [];
    }),
  );
}

export function Playoff() {
  const { game, live } = useGame();
  const form = useForm();
  const [ties, { playoffs = [] }] = [tiesOf(game), game];
  const which = { member: "tie", label: t("Tie"), choices: ties.map(({ label }) => [label, label]) };
  const tie = ties.find(({ label }) => label === valueIn(form, which));
  const winner = {
    member: "winner",
    label: t("Who won the play-off?"),
    choices: blankOr(tie?.players ?? []),
    required: true,
  };
  const others = fieldsOf(game.rules, "playoff");
  const request = { players: [valueIn(form, winner)], class: tie?.inClass, ...requestOf(form, others) };
  const record = () => live.move({ command: "playoff", ...request });
  const recorded = playoffs.map(({ class: name, order }) =>
    name ? t("Play-off in {}: {}.", name, order.join(", ")) : t("Play-off: {}.", order.join(", ")),
  );
  return panel(
    t("Play-off"),
    recorded.map((words) => html`<p>${words}</p>`),
    tie
      ? shortForm(form, record, drawFields(form, [which, winner, ...others]), submitButton(t("Save")))
      : hint(t("Nobody shares a place.")),
    playoffs.length > 0 && html`<${Undo} />`,
  );
}
