// Checking a game's record, and closing it early.
import { call } from "../lib/api.js";
import { field, shortForm, submitButton, textIn, useForm } from "../lib/form.js";
import { useGame } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";
import { joined } from "../lib/lists.js";
import { noticing } from "../lib/notice.js";
import { isRunning, titleOf } from "../lib/parts.js";
import { folded, hint, panel } from "../lib/widgets.js";
import { money, t } from "../lib/language.js";
import { drawFields, fieldsOf, requestOf } from "./forms.js";
import { verdict } from "./layout.js";
import { Undo } from "./undo.js";

function Verifying() {
  const { game, live, signal } = useGame();
  const form = useForm();
  const [check, setCheck] = useState(
    /** @type {{move?: number, audit?: {ok: boolean, verdict: string}}} */ ({}),
  );
  async function verify() {
    const seal = textIn(form, "seal");
    setCheck({ move: game.move });
    const query = new URLSearchParams(seal ? { seal } : {});
    const audit = await noticing(() => call(`${live.path}/verify?${query}`, { signal }));
    setCheck(audit ? { move: game.move, audit } : {});
  }
  const { move, audit } = check;
  const outcome = audit && [
    verdict(audit.ok, audit.ok ? t("The record is sound.") : t("The record has faults.")),
    html`<p class="audit long-list">${audit.verdict}</p>`,
  ];
  const seal = field(form, { member: "seal", label: t("A seal from a phone or the minutes (optional)") });
  return [
    shortForm(form, verify, seal, submitButton(t("Verify"))),
    html`<div role="status">${move === game.move && (outcome ?? hint(t("Checking…")))}</div>`,
  ];
}

/** @param {{command: string, label: string, question: () => Promise<string>}} props */
function Closing({ command, label, question }) {
  const { game, live } = useGame();
  const form = useForm();
  const fields = fieldsOf(game.rules, command);
  const close = async () => confirm(await question()) && live.move({ command, ...requestOf(form, fields) });
  return shortForm(form, () => noticing(close), drawFields(form, fields), submitButton(label, "plain"));
}

export function Record() {
  const { game, live, signal } = useGame();
  const beforeEnd = async () => t("End this game early, without a winner?");
  async function beforeVoid() {
    const lost = game.kind !== "minigolf" && (await call(`${live.path}/voiding`, { signal })).takings_cents;
    const loss = t(
      "Takings of {} leave the till. Give them back, or keep the cards in a rematch without a new charge.",
      money(lost, game.currency),
    );
    const question = t("Void “{}”? It stays on record, but counts for nothing.", titleOf(game));
    return joined([question, lost > 0 && loss], "\n\n");
  }
  return panel(
    t("The record"),
    game.seal && html`<p class="hint seals">${t("Seal")}<code>${game.seal}</code></p>`,
    html`<${Verifying} />`,
    folded(
      t("End or void this game"),
      isRunning(game) && html`<${Closing} command="end" label=${t("End game")} question=${beforeEnd} />`,
      !game.voided && html`<${Closing} command="void" label=${t("Void game")} question=${beforeVoid} />`,
    ),
    (game.voided || game.status === "ended") && html`<${Undo} />`,
  );
}
