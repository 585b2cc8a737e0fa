import { el, field, form, input, offer, select } from "../lib/dom.js";
import { t } from "../lib/language.js";

/**
 * @param {(player: string, name: string) => Promise<unknown>} rename
 */
export function renameForm(rename) {
  const player = select("player", []);
  player.required = true;
  const node = form(
    (values) => rename(values.player, values.name ?? ""),
    field(t("Player"), player),
    field(t("New name"), input("name", { required: true })),
    el("button", { class: "plain" }, t("Rename")),
  );
  return {
    node,
    // The blank is what the form goes back to, so that a second press finds nobody chosen.
    update: (/** @type {{players: string[]}} */ { players }) => offer(player, ["", ...players]),
  };
}

/** @param {import("../lib/live.js").LiveGame} live */
export const renameInGame = (live) =>
  renameForm((player, name) => live.move({ command: "rename", player, name }));
