// A rematch, which is prepared ahead while this game runs.
import { submitButton, useForm } from "../lib/form.js";
import { useGame } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { noticing } from "../lib/notice.js";
import { isRunning, titleOf } from "../lib/parts.js";
import { consoleLink } from "../lib/settings.js";
import { fold, hint, link, panel } from "../lib/widgets.js";
import { plural, t } from "../lib/language.js";
import { askingAbout } from "./files.js";
import { drawFields, fieldsOf, longForm, requestOf } from "./forms.js";
import { useCourses } from "./minigolf/seasons.js";
import { Preview, usePreview } from "./preview.js";
import { rematchTerms } from "./tombola/terms.js";

export function NextGame() {
  const { game, live, session } = useGame();
  const form = useForm();
  const next = game.next_game;
  const goesAhead = isRunning(game) || next !== null;
  const course = { suggestions: useCourses(game.rules === "club") };
  const terms =
    game.kind === "minigolf" ? { date: { start: "" }, course } : rematchTerms(form, game, session);
  // A second next game is most often a slip, which having to name it brings to light.
  const name = { start: "", required: next !== null };
  const fields = fieldsOf(game.rules, "rematch", { name, ahead: false, ...terms }, game);
  const { stock, ...entered } = requestOf(form, fields);
  const reading = fieldsOf(game.rules, "files", {
    ...askingAbout(stock ? [stock] : [], false),
    existing: false,
  });
  // A file of cards is tried out as a new game's, which reads it alike.
  const preview = usePreview("games", form, { kind: "bingo", stock, ...requestOf(form, reading) });
  /** @param {{cards: number}} tried */
  const outcome = ({ cards }) =>
    html`<p>${plural("{} card in the stock", "{} cards in the stock", cards)}</p>`;
  const shown = html`<${Preview} preview=${preview} form=${form} folded=${[stock]} outcome=${outcome} />`;
  async function rematch() {
    const file = { ...(await preview.body()), kind: undefined };
    const reply = await live.move({ command: "rematch", ahead: goesAhead || undefined, ...entered, ...file });
    if (reply) location.hash = consoleLink({ game: reply.game });
  }
  return panel(
    t("Next game"),
    next && link(t("Open “{}”", titleOf(next)), consoleLink({ game: next.id }), "button"),
    fold(
      { summary: t("Set up the next game"), isOpen: !goesAhead },
      next && hint(t("“{}” already follows this game, so another one needs a name.", titleOf(next))),
      goesAhead && hint(t("It waits until you start it. Only then do the board and the phones turn to it.")),
      longForm(
        form,
        () => noticing(rematch),
        fields,
        drawFields(form, reading),
        shown,
        submitButton(goesAhead ? t("Prepare it ahead") : t("Rematch")),
      ),
    ),
  );
}
