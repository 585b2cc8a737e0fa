// A column of round totals, as they come in on paper, and what finishes a match that somebody has missed.
import { field, submitButton, useForm, valueIn } from "../../lib/form.js";
import { useGame } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { oneTo } from "../../lib/lists.js";
import { holesPlayed, tallyOf, totalOf, withStatus } from "../../lib/minigolf_parts.js";
import { notify } from "../../lib/notice.js";
import { isRunning } from "../../lib/parts.js";
import { actions, button, folded, hint, panel } from "../../lib/widgets.js";
import { plural, t } from "../../lib/language.js";

/**
 * Enter goes on to the next player, and saves only after the last.
 * @param {KeyboardEvent & {target: HTMLInputElement}} event
 */
function goOnAtEnter(event) {
  const inputs = [...(event.target.form?.querySelectorAll("input") ?? [])];
  const next = inputs[inputs.indexOf(event.target) + 1];
  if (event.key !== "Enter" || !next) return;
  event.preventDefault();
  next.select();
}

/** @param {{round: number}} props */
function TotalsForm({ round }) {
  const { game, live } = useGame();
  const form = useForm();
  const members = game.player_ids.map((id) => `total-${id}`);

  /** @type {(first: number) => (event: ClipboardEvent) => void} */
  const pasteFrom = (first) => (event) => {
    const lines =
      event.clipboardData
        ?.getData("text")
        .replace(/\r?\n$/, "")
        .split(/\r?\n/) ?? [];
    if (lines.length < 2) return;
    event.preventDefault();
    const room = members.length - first;
    if (lines.length > room)
      return notify(t("That column has {} lines, and {} players are left from here.", lines.length, room));
    form.set(Object.fromEntries(lines.map((text, at) => [members[first + at], text.trim()])));
  };
  const fields = game.players.map((player, at) => {
    const tally = tallyOf(game, player);
    const total = totalOf(game, player, round);
    const ofHoles = total ? null : tally?.round_totals[round - 1];
    return {
      member: members[at],
      label: withStatus(player, tally),
      start: `${total ?? ""}`,
      placeholder: `${ofHoles ?? ""}`,
      attributes: { inputmode: "numeric", onKeyDown: goOnAtEnter, onPaste: pasteFrom(at) },
    };
  });

  function save() {
    const entered = fields.map((each, at) => ({
      ...each,
      player: game.players[at],
      text: valueIn(form, each).trim(),
    }));
    const changed = entered.filter(({ text, start }) => text !== start);
    const replaced = changed.filter(({ start, placeholder }) => start || placeholder);
    const changes = replaced.map(
      ({ player, start, placeholder, text }) => `${player} ${start || placeholder} → ${text || "–"}`,
    );
    if (changed.length === 0 || (changes.length > 0 && !confirm(t("Replace {}?", changes.join(", ")))))
      return false;
    return live.move({
      command: "score",
      players: changed.map(({ player }) => player),
      total: changed.map(({ text }) => text || "-"),
      round,
      late: game.status === "ended" || undefined,
      ...(changes.length > 0 && { correct: true, if_move: game.move }),
    });
  }
  return html`<form class="totals" ...${form.sentBy(save)}>
    ${[fields.map((each) => field(form, each)), submitButton(t("Save the totals"))]}
  </form>`;
}

export function Totals() {
  const { game, live } = useGame();
  const [wanted, setRound] = useState(1);
  const rounds = oneTo(game.rounds ?? 1);
  const round = Math.min(wanted, rounds.length);
  const chooser = rounds.map((each) =>
    button(t("Round {}", each), () => setRound(each), "plain", { "aria-pressed": each === round }),
  );
  const lacking = game.players.filter(
    (player) => !tallyOf(game, player)?.withdrawn && !holesPlayed(game, player).includes(true),
  );
  function strike() {
    const question = t("These have no score, and will get no place: {}.", lacking.join(", "));
    if (confirm(question)) live.move({ command: "withdraw", absent: true, if_move: game.move });
  }
  return panel(
    "",
    folded(
      t("Enter totals, without the holes"),
      hint(t("Type each total and press Enter, or paste a column from a spreadsheet.")),
      rounds.length > 1 && actions(...chooser),
      rounds.map(
        (each) => html`<div key=${each} hidden=${each !== round}><${TotalsForm} round=${each} /></div>`,
      ),
    ),
    isRunning(game) &&
      lacking.length > 0 &&
      lacking.length < game.players.length &&
      button(plural("Strike {} absent player", "Strike {} absent players", lacking.length), strike, "plain"),
  );
}
