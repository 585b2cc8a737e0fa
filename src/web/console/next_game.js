// A rematch, which is prepared ahead while this game runs.
import { el, field, form, hint, input, submitButton } from "../lib/dom.js";
import { isRunning, titleOf } from "../lib/parts.js";
import { consoleLink } from "../lib/settings.js";
import { t } from "../lib/language.js";
import { tickBox } from "./fields.js";
import { panel } from "./layout.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { LiveGame } from "../lib/live.js" */
/** @import { Game, View } from "../lib/types.js" */

/**
 * What a kind asks about its next game.
 * @typedef {object} Choices
 * @property {Child[]} fields
 * @property {(values: Record<string, string>) => object} requestOf
 * @property {(game: Game) => void} update
 */

/** @param {Game} game */
const goesAhead = (game) => isRunning(game) || game.next_game !== null;

/**
 * @param {LiveGame} live
 * @param {Choices} [choices]
 * @returns {View}
 */
export function nextGamePanel(live, choices) {
  /** @param {Record<string, string>} values */
  async function rematch({ name, new_evening, ...others }) {
    const reply = await live.move({
      command: "rematch",
      name,
      ahead: goesAhead(live.game) || undefined,
      new_evening: new_evening && true,
      ...choices?.requestOf(others),
    });
    if (reply) location.hash = consoleLink({ game: reply.game });
  }
  const [nameInput, start] = [input("name"), submitButton("")];
  const waits = hint(t("It waits until you start it. Only then do the board and the phones turn to it."));
  const follows = hint();
  const fields = form(
    rematch,
    field(t("Name of the game (optional)"), nameInput),
    choices?.fields,
    field(t("It starts another evening"), tickBox("new_evening")),
    start,
  );
  fields.className = "long";
  const onward = el("a", { class: "button" });
  const another = el("details", {}, el("summary", {}, t("Set up the next game")), follows, waits, fields);
  let wasDue = false;
  return {
    node: panel(t("Next game"), onward, another).node,
    update(game) {
      const next = game.next_game;
      onward.hidden = !next;
      if (next)
        Object.assign(onward, {
          href: consoleLink({ game: next.id }),
          textContent: t("Open “{}”", titleOf(next)),
        });
      const isDue = !isRunning(game) && !next;
      if (isDue !== wasDue) another.open = wasDue = isDue;
      // A second next game is most often a slip, which having to name it brings to light.
      nameInput.required = next !== null;
      follows.textContent =
        next && t("“{}” already follows this game, so another one needs a name.", titleOf(next));
      waits.hidden = !goesAhead(game);
      start.textContent = goesAhead(game) ? t("Prepare it ahead") : t("Rematch");
      choices?.update(game);
    },
  };
}
