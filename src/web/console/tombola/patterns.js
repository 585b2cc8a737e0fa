// A host's own patterns are picked by tapping cells. Each is a row: its name, and a shape such as 10001/00100/10001:4.
import { field } from "../../lib/form.js";
import { html } from "../../lib/html.js";
import { partsOf } from "../../lib/prizes.js";
import { actions, button, hint } from "../../lib/widgets.js";
import { t } from "../../lib/language.js";
import { rowsOf } from "./rows.js";

const blankShape = "00000/00000/00000";

/** @type {(counts: boolean[], needed: string) => string} */
function shapeOf(counts, needed) {
  const rows = counts
    .map(Number)
    .join("")
    .replace(/(.{5})(?=.)/g, "$1/");
  return needed ? `${rows}:${needed}` : rows;
}

/** @type {(shape: string, set: (shape: string) => void) => Markup} */
function cellsToTap(shape, set) {
  const { counts, needed } = partsOf(shape);
  const cells = counts.map((isOn, place) => {
    const toggle = () =>
      set(
        shapeOf(
          counts.map((old, at) => old !== (at === place)),
          needed,
        ),
      );
    const label = t("Row {}, number {}", Math.floor(place / 5) + 1, (place % 5) + 1);
    return button("", toggle, "plain", { "aria-label": label, "aria-pressed": isOn, "data-repeats": true });
  });
  return html`<div class="cells-to-tap" role="group" children=${cells} />`;
}

/** @type {(form: Form, described: Field) => Markup} */
function patternEditor(form, described) {
  const { rows, set, change, cell } = rowsOf(form, described);
  const editors = rows.map(([name, shape], row) => {
    const { counts, needed } = partsOf(shape);
    const howMany = field(form, {
      member: "pattern-needed",
      label: t("How many of them (optional)"),
      type: "number",
      start: needed,
      attributes: { min: 1, max: 15 },
      onInput: (text) => change(row, 1, shapeOf(counts, text)),
    });
    const remove = () => set(rows.filter((_, at) => at !== row));
    // A game keeps a name once it has it.
    const hasName = (/** @type {string[]} */ [other]) => other === name;
    const stays = described.start.some(hasName) && rows.filter(hasName).length === 1;
    return html`<div class="own-pattern stack">
      ${actions(cell(row, 0, t("Name of the pattern"), { required: true }), howMany)}
      ${actions(
        cellsToTap(shape, (next) => change(row, 1, next)),
        !stays && button(t("Remove"), remove, "quiet", { key: rows.length }),
      )}
    </div>`;
  });
  function add() {
    set([...rows, ["", blankShape]]);
    form.focus("pattern-0");
  }
  const advice = t(
    "Tap the numbers that count, row by row. Then choose the pattern's name as a prize above.",
  );
  return html`<div class="stack whole">
    ${[rows.length > 0 && hint(advice), editors, actions(button(t("Add a pattern of your own"), add, "plain"))]}
  </div>`;
}

/** @type {(start: string[][]) => Partial<Field>} */
export const patternField = (start) => ({
  start,
  editor: patternEditor,
  sentAs: (rows) => rows.map((/** @type {string[]} */ [name, shape]) => `${name.trim()}=${shape}`),
});
