// Checking a game's record, and closing it early.
import { call } from "../lib/api.js";
import { button, el, field, fill, form, hint, input, submitButton } from "../lib/dom.js";
import { noticing } from "../lib/notice.js";
import { isRunning, redrawn, shownIf, titleOf } from "../lib/parts.js";
import { money, t } from "../lib/language.js";
import { actions, folded, panel } from "./layout.js";
import { undoControl } from "./undo.js";

/** @import { LiveGame } from "../lib/live.js" */
/** @import { View } from "../lib/types.js" */

/**
 * @param {LiveGame} live
 * @returns {View}
 */
function verifying(live) {
  const verdict = el("div", { role: "status" });
  let checkedAt = 0;
  /** @param {Record<string, string>} values */
  async function verify(values) {
    checkedAt = live.game.move;
    fill(verdict, hint(t("Checking…")));
    const audit = await noticing(() =>
      call(`${live.path}/verify?${new URLSearchParams(values)}`, { signal: live.signal }),
    );
    fill(
      verdict,
      audit && [
        el(
          "p",
          { class: audit.ok ? "verdict good" : "verdict" },
          audit.ok ? `✓ ${t("The record is sound.")}` : `✗ ${t("The record has faults.")}`,
        ),
        el("p", { class: "audit long-list" }, audit.verdict),
      ],
    );
  }
  return {
    node: el(
      "div",
      { class: "stack" },
      form(
        verify,
        field(t("A seal from a phone or the minutes (optional)"), input("seal")),
        submitButton(t("Verify")),
      ),
      verdict,
    ),
    update: (game) => game.move !== checkedAt && fill(verdict),
  };
}

/** @param {LiveGame} live */
export function recordPanel(live) {
  const end = () => confirm(t("End this game early, without a winner?")) && live.move({ command: "end" });
  /** @param {Record<string, string>} values */
  async function strikeOut({ reason }) {
    const loss =
      live.game.kind === "minigolf"
        ? { takings_cents: 0 }
        : await noticing(() => call(`${live.path}/voiding`, { signal: live.signal }));
    if (!loss) return false;
    const question = [
      t("Void “{}”? It stays on record, but counts for nothing.", titleOf(live.game)),
      loss.takings_cents > 0 &&
        t(
          "Takings of {} leave the till. Give them back, or keep the cards in a rematch without a new charge.",
          money(loss.takings_cents, live.game.currency),
        ),
    ];
    return confirm(question.filter(Boolean).join("\n\n")) && live.move({ command: "void", reason });
  }
  return panel(
    t("The record"),
    redrawn(el("div", { class: "seals" }), ({ seal }) => [seal && hint(t("Seal"), el("code", {}, seal))]),
    verifying(live),
    folded(
      t("End or void this game"),
      shownIf(actions(button(t("End game"), end, "plain")), isRunning),
      shownIf(
        form(
          strikeOut,
          field(t("Why (optional)"), input("reason")),
          el("button", { class: "plain" }, t("Void game")),
        ),
        ({ voided }) => !voided,
      ),
    ),
    shownIf(undoControl(live), ({ voided, status }) => voided || status === "ended"),
  );
}
