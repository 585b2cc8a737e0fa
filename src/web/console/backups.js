// The copies that the server keeps, and going back to one.
import { call, callWithNotice, Refusal } from "../lib/api.js";
import { useAnswer, usePage } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";
import { joined } from "../lib/lists.js";
import { noticing, notify } from "../lib/notice.js";
import { actions, button, hint, list, panel } from "../lib/widgets.js";
import { language, plural, t } from "../lib/language.js";
import { download } from "./documents.js";
import { hosting } from "./hosting.js";

/** @typedef {{name: string, time: string}} Backup */
/** @typedef {Backup & {moves: number | null, games: string[]}} Loss */

/** @param {Backup} backup */
const timeOf = ({ time }) =>
  new Date(time.replace(" ", "T")).toLocaleString(language(), { dateStyle: "medium", timeStyle: "medium" });

/** @param {Loss} loss */
function wordsOn(loss) {
  const time = timeOf(loss);
  if (loss.moves === null)
    return t("The database cannot be read. Going back to {} takes away all that came later.", time);
  if (loss.moves === 0) return t("Going back to {} takes no move away.", time);
  return plural(
    "Going back to {1} takes {0} move away:",
    "Going back to {1} takes {0} moves away:",
    loss.moves,
    time,
  );
}

/** @type {(loss: Loss, restore: () => void, cancel: () => void) => Markup} */
function question(loss, restore, cancel) {
  return html`<div
    class="question"
    ref=${(/** @type {Element | null} */ box) => box?.scrollIntoView({ block: "nearest" })}
  >
    <strong>${wordsOn(loss)}</strong>
    ${loss.games.length > 0 && html`<div class="long-list" tabindex="0">${list(loss.games, "stack")}</div>`}
    ${actions(button(t("Leave it as it is"), cancel), button(t("Restore this backup"), restore, "plain"))}
  </div>`;
}

/** @param {{onRestored: () => unknown}} props */
export function Backups({ onRestored }) {
  const { signal } = usePage();
  const [loss, setLoss] = useState(/** @type {Loss | undefined} */ (undefined));
  /** @type {{folder?: string, backups?: Backup[], refusal?: string} | undefined} */
  const found = useAnswer(
    (whileWanted) =>
      call("backups", { signal: whileWanted }).catch((error) => {
        if (error instanceof Refusal) return { refusal: error.message };
        throw error;
      }),
    [hosting?.backup_tries],
  );
  /** @param {Backup} backup */
  const ask = (backup) =>
    noticing(async () =>
      setLoss({ ...backup, ...(await call(`backups/loss?name=${backup.name}`, { signal, isLong: true })) }),
    );
  /** @param {Loss} agreed */
  async function restore({ name, moves }) {
    setLoss(undefined);
    const { reply, notice } = await callWithNotice("backups/restore", {
      body: { name, moves: moves ?? undefined },
      signal,
      isLong: true,
    });
    notify(
      joined(
        [
          t("The backup is restored."),
          reply.kept && t("What it replaced is kept as {}.", reply.kept),
          notice,
        ],
        " ",
      ),
    );
    await onRestored();
  }
  if (!found?.backups) return panel(t("Backups"), hint(found?.refusal));
  const rows = found.backups.map((backup) => [
    html`<span>${timeOf(backup)}</span>`,
    button(
      t("Download"),
      () => download(`backups/file?name=${backup.name}`, `gamelog-${backup.name}`, signal),
      "quiet",
    ),
    button(t("Restore"), () => ask(backup), "quiet"),
  ]);
  return panel(
    t("Backups"),
    hint(
      t(
        "A copy is made whenever a game finishes, and after an import. Download one to a memory stick now and then.",
      ),
    ),
    html`<div role="alert">
      ${
        loss &&
        question(
          loss,
          () => noticing(() => restore(loss)),
          () => setLoss(undefined),
        )
      }
    </div>`,
    rows.length > 0 && [list(rows, "games backups"), hint(found.folder)],
    actions(button(t("Back up now"), () => noticing(() => call("backups", { body: {}, signal })), "plain")),
  );
}
