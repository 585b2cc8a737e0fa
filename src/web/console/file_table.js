// One file as gamelog understood it: a menu for each column's role, and a tick for each line.
import { options } from "../lib/form.js";
import { html, useLayoutEffect, useMemo, useRef } from "../lib/html.js";
import { actions, button, hint } from "../lib/widgets.js";
import { t } from "../lib/language.js";
import { withRole, withTick } from "./file_choices.js";

/** @import { Choices, Line, Reading } from "./file_choices.js" */
/** @typedef {{reading: Reading, choices: Choices, choose: (choices: Choices) => void}} Props */

const rolesToGive = () => ({
  name: t("Name"),
  cards: t("Cards"),
  date: t("Date"),
  course: t("Course"),
  game: t("Game"),
  round: t("Round"),
  total: t("Total"),
  class: t("Class"),
  team: t("Team"),
  handicap: t("Handicap"),
  ignore: t("Not used"),
});

/** @returns {Record<string, string>} */
const allRoles = () => ({
  ...rolesToGive(),
  layout: t("Layout"),
  time: t("Time"),
  hole: t("Hole"),
  score: t("Strokes"),
  par: t("Par"),
  net: t("Net score"),
  status: t("Status"),
  read: t("Used"),
});

/** @type {(props: Props, index: number) => Markup} */
function roleMenu({ reading, choices, choose }, index) {
  const column = reading.columns[index];
  const chosen = choices.columns.find((each) => each.index === index);
  const own = chosen?.was ?? column;
  /** @param {{target: HTMLSelectElement}} event */
  const onInput = ({ target }) => choose(withRole(choices, reading, index, target.value));
  const label = `${t("Role of column {}", index + 1)} ${column.heading}`.trim();
  return html`<th scope="col" class=${chosen ? "changed" : column.in_doubt ? "in-doubt" : ""}>
    <select
      aria-label=${label}
      aria-invalid=${!chosen && column.in_doubt}
      value=${chosen?.role ?? ""}
      onInput=${onInput}
    >
      <optgroup label=${t("As gamelog reads it")}>
        <option value="">${own.in_doubt ? t("Choose…") : allRoles()[own.role]}</option>
      </optgroup>
      <optgroup label=${t("Your choice")}>${options(Object.entries(rolesToGive()))}</optgroup>
    </select>
    <div>${column.heading}</div>
  </th>`;
}

/** @type {(props: Props, line: Line, cells: Markup) => Markup} */
function lineRow({ reading, choices, choose }, line, cells) {
  const chosen = choices.lines.find((each) => each.line === line.line);
  const { use } = chosen ?? line;
  /** @param {{target: HTMLInputElement}} event */
  const onInput = ({ target }) => choose(withTick(choices, line, target.checked));
  const label = `${reading.has_records ? t("Record") : t("Line")} ${line.line}: ${gistOf(line)}`;
  const state = { checked: use === "read", indeterminate: use === "in_doubt" };
  const tick = html`<input type="checkbox" aria-label=${label} ...${state} onInput=${onInput} />`;
  return html`<tr class=${use.replace("_", "-")}>
    <th scope="row" class=${chosen ? "changed" : ""}>
      <label>${tick}${line.line}</label>
    </th>
    ${cells}
  </tr>`;
}

/** @param {Line} line */
const gistOf = ({ cells }) => cells.filter(Boolean).slice(0, 3).join(", ");

/**
 * The lines of the first question. With a line for each score, one name has several.
 * @param {Reading} reading
 */
function linesAskedAbout({ columns, lines }) {
  /** @param {Line} line */
  const nameIn = ({ line, cells }) => cells.filter((_, at) => columns[at]?.role === "name").join() || line;
  const inDoubt = lines.filter(({ use }) => use === "in_doubt");
  return inDoubt.filter((line) => nameIn(line) === nameIn(inDoubt[0]));
}

/**
 * Moves only the box, and not the page.
 * @param {HTMLElement} box
 */
function scrollToDoubt(box) {
  const [row, column] = ["tr.in-doubt", "th.in-doubt"].map(
    (part) => /** @type {HTMLElement} */ (box.querySelector(part)),
  );
  if (row) box.scrollTop = row.offsetTop - box.clientHeight / 2;
  if (column) box.scrollLeft = column.offsetLeft + column.offsetWidth / 2 - box.clientWidth / 2;
}

/** @param {Props} props */
export function FileTable(props) {
  const { reading, choices, choose } = props;
  const { columns, more_lines } = reading;
  // The headings are under the menus, where they stay in view.
  const lines = reading.lines.filter(({ use }) => use !== "headings");
  const box = useRef(/** @type {any} */ (null));
  const asked = linesAskedAbout(reading);
  useLayoutEffect(
    () => scrollToDoubt(box.current),
    [asked[0]?.line, columns.findIndex(({ in_doubt }) => in_doubt)],
  );

  // There may be tens of thousands, which a tick need not draw again.
  const cells = useMemo(() => {
    const kinds = columns.map(({ role, in_doubt }) =>
      in_doubt ? "in-doubt" : role === "ignore" ? "unused" : undefined,
    );
    return lines.map((line) => kinds.map((kind, at) => html`<td class=${kind}>${line.cells[at]}</td>`));
  }, [reading]);
  const rows = useMemo(() => lines.map((line, at) => lineRow(props, line, cells[at])), [reading, choices]);

  /** An undecided box would take two clicks to untick. @type {(label: string, isTicked: boolean) => Markup} */
  const answer = (label, isTicked) =>
    button(
      `${label} ${asked[0].line}${asked.length > 1 ? "…" : ""}`,
      () => {
        box.current.querySelector("tr.in-doubt input")?.focus();
        choose(asked.reduce((all, line) => withTick(all, line, isTicked), choices));
      },
      "plain",
    );

  return html`<div class="file-table" ref=${box}>
      <table aria-label=${reading.file}>
        <thead>
          <tr>
            <th scope="col">${reading.has_records ? t("Record") : t("Line")}</th>
            ${columns.map((_, index) => roleMenu(props, index))}
          </tr>
        </thead>
        <tbody children=${rows} />
      </table>
    </div>
    ${more_lines > 0 && hint(t("Lines that are not shown: {}", more_lines))}
    ${asked.length > 0 && actions(answer(t("Tick line"), true), answer(t("Untick line"), false))}`;
}
