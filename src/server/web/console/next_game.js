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
 * @property {() => boolean} isMeant it may ask the host
 */

/** After so long a rest, the next game is most likely another evening's. */
const restBetweenEvenings = 12 * 3600 * 1000;

/**
 * @param {LiveGame} live
 * @param {Choices} [choices]
 * @returns {View}
 */
export function nextGamePanel(live, choices) {
  /** @param {Record<string, string>} values */
  async function rematch({ name, new_evening, ...others }) {
    const next = live.game.next_game;
    if (next && !confirm(t("“{}” already follows this game. Start another one too?", titleOf(next)))) return;
    if (choices && !choices.isMeant()) return;
    const reply = await live.move({
      command: "rematch",
      name,
      ahead: isRunning(live.game) || undefined,
      new_evening: new_evening && true,
      ...choices?.requestOf(others),
    });
    if (reply) location.hash = consoleLink({ game: reply.game });
  }
  const [newEvening, start] = [tickBox("new_evening"), submitButton("")];
  const waits = hint(t("It waits until this game is over. Then the board and the phones move on to it."));
  const fields = form(
    rematch,
    field(t("Name of the game (optional)"), input("name")),
    choices?.fields,
    field(t("It starts another evening"), newEvening),
    start,
  );
  fields.className = "long";
  const onward = el("a", { class: "button" });
  const another = el("details", {}, el("summary", {}, t("Set up the next game")), waits, fields);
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
      waits.hidden = !isRunning(game);
      start.textContent = isRunning(game) ? t("Prepare it ahead") : t("Rematch");
      newEvening.defaultChecked =
        !isRunning(game) && Date.now() - Date.parse(game.played_at) > restBetweenEvenings;
      choices?.update(game);
    },
  };
}
