import { blankOr, shortForm, submitButton, useForm } from "../lib/form.js";
import { useGame } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { t } from "../lib/language.js";
import { drawFields, fieldsOf, requestOf } from "./forms.js";

/** @param {{rules: string, players: string[], rename: (request: object) => Promise<unknown>}} props */
export function RenameForm({ rules, players, rename }) {
  const form = useForm();
  const fields = fieldsOf(rules, "rename", { player: { choices: blankOr(players) } });
  const send = () => rename(requestOf(form, fields));
  return shortForm(form, send, drawFields(form, fields), submitButton(t("Rename"), "plain"));
}

export function RenameInGame() {
  const { game, live } = useGame();
  /** @param {object} request */
  const rename = (request) => live.move({ command: "rename", ...request });
  return html`<${RenameForm} rules=${game.rules} players=${game.players} rename=${rename} />`;
}
