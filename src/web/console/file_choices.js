// What the host has changed about the reading of one file. Whatever is not here is left to gamelog.

/** @typedef {{heading: string, value: string, role: string, in_doubt: boolean}} Column */
/** @typedef {{line: number, use: "headings" | "read" | "passed_over" | "in_doubt", cells: string[]}} Line */
/** A file as gamelog understood it. @typedef {{file: string, has_records: boolean, columns: Column[], lines: Line[], more_lines: number}} Reading */

/**
 * Each choice knows what gamelog had read. One that is taken back stays until the next answer, to show that meanwhile.
 * @typedef {object} Choices
 * @property {string} encoding
 * @property {{index: number, role: string, was: Column}[]} columns in the order of choosing, which is that of a name's parts
 * @property {{line: number, use: Line["use"], was: Line["use"]}[]} lines
 */

/** @type {Choices} */
export const noChoices = { encoding: "", columns: [], lines: [] };

/**
 * An empty role takes the choice back.
 * @type {(choices: Choices, reading: Reading, index: number, role: string) => Choices}
 */
export function withRole(choices, { columns }, index, role) {
  /** @param {number} at */
  const choiceFor = (at) => {
    const was = choices.columns.find((each) => each.index === at)?.was ?? columns[at];
    return { index: at, role, was: { ...was, value: columns[at].value } };
  };
  // The question is whether it belongs to the name, so it joins the name's other columns.
  const joinsName = role === "name" && columns[index].in_doubt;
  const others = columns.flatMap((column, at) =>
    joinsName && column.role === "name" && at !== index ? at : [],
  );
  const given = [...others, index];
  const mayBeSeveral = ["name", "game", "ignore"].includes(role);
  const kept = choices.columns
    .filter((each) => !given.includes(each.index))
    .map((each) => (each.role === role && !mayBeSeveral ? { ...each, role: "" } : each));
  return { ...choices, columns: [...kept, ...given.map(choiceFor)] };
}

/** @type {(choices: Choices, line: Line, isTicked: boolean) => Choices} */
export function withTick(choices, { line, use }, isTicked) {
  const was = choices.lines.find((each) => each.line === line)?.was ?? use;
  const others = choices.lines.filter((each) => each.line !== line);
  return { ...choices, lines: [...others, { line, use: isTicked ? "read" : "passed_over", was }] };
}

/** @type {(choices: Choices) => Choices} */
const inForce = ({ encoding, columns, lines }) => ({
  encoding,
  columns: columns.filter(({ role }) => role),
  lines: lines.filter(({ use, was }) => use !== was),
});

/**
 * Those that outlast an answer. Once another line gives the headings, what was sent for a column may mean another one.
 * @type {(choices: Choices, reading: Reading) => Choices}
 */
export function remaining(choices, { columns }) {
  const meant = choices.columns.filter(
    ({ index, role, was }) => columns[index]?.value === was.value || columns[index]?.role === role,
  );
  return inForce({ ...choices, columns: meant });
}

/**
 * The members of a request that say all this.
 * @type {(files: {name: string, choices: Choices}[]) => Values}
 */
export function membersOf(files) {
  /** @type {Record<string, string[]>} */
  const members = {};
  for (const { name, choices } of files) {
    /** @type {(member: string, value: string | number) => unknown} */
    const add = (member, value) => (members[member] ??= []).push(`${name}:${value}`);
    const { encoding, columns, lines } = inForce(choices);
    if (encoding) add("encoding", encoding);
    for (const { role, was } of columns) add("column", `${role}=${was.value}`);
    for (const { line, use } of lines) add(use === "read" ? "keep_line" : "skip_line", line);
  }
  return members;
}
