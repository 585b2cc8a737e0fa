// A request with files is tried out whenever it changes, and each file is shown as gamelog understood it.
import { call, pause, Refusal } from "../lib/api.js";
import { field } from "../lib/form.js";
import { useWork } from "../lib/hooks.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/html.js";
import { actions, button, fold, hint, list, stack } from "../lib/widgets.js";
import { t } from "../lib/language.js";
import { membersOf, noChoices, remaining } from "./file_choices.js";
import { FileTable } from "./file_table.js";
import { contentOf, isWorkbook, namesOf } from "./files.js";
import { fieldsOf } from "./forms.js";

/** @import { Choices, Reading } from "./file_choices.js" */
/** @typedef {{file: File, name: string, choices: Choices, reading?: Reading}} Chosen */
/** @typedef {{files: File[], asked: string, readings: Reading[], faults: string[], reply?: any}} Answer */

/** So that not every key of a typed word uploads the files. */
const typingPause = 250;

/** @type {(path: string, body: () => Promise<Values>, signal: AbortSignal) => Promise<Omit<Answer, "files" | "asked">>} */
async function tryOut(path, body, signal) {
  try {
    const reply = await call(path, { body: { ...(await body()), dry_run: true }, signal, isLong: true });
    return { readings: reply.files, faults: reply.faults ?? [], reply };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { readings: error.files, faults: [error.message] };
  }
}

/**
 * @param {string} path
 * @param {Form} form
 * @param {Values} request in which a member may be a File, or a list of them
 */
export function usePreview(path, form, request) {
  const files = Object.values(request)
    .flat()
    .filter((value) => value instanceof File);
  const [byFile, setByFile] = useState(/** @type {Map<File, Choices>} */ (new Map()));
  const [latest, setLatest] = useState(/** @type {Answer | undefined} */ (undefined));
  const isOfTheseFiles =
    latest?.files.length === files.length && files.every((file, at) => file === latest.files[at]);
  const answer = isOfTheseFiles ? latest : undefined;
  const names = namesOf(files);
  /** @type {Chosen[]} */
  const chosen = files.map((file, at) => ({
    file,
    name: names[at],
    choices: byFile.get(file) ?? noChoices,
    reading: answer?.readings.find((reading) => reading.file === names[at]),
  }));
  const members = { ...request, ...membersOf(chosen) };
  const asked = JSON.stringify(members);

  /** @type {(file: File, choices: Choices) => void} */
  const choose = (file, choices) =>
    setByFile((old) => new Map([...old].filter(([each]) => files.includes(each))).set(file, choices));

  /** What is tried out is also what is sent in earnest. */
  async function body() {
    /** @type {(value: any) => any} */
    const sent = (value) => (value instanceof File ? contentOf(value, names[files.indexOf(value)]) : value);
    /** @type {Values} */
    const all = {};
    for (const [member, value] of Object.entries(members))
      all[member] = await (Array.isArray(value) ? Promise.all(value.map(sent)) : sent(value));
    return all;
  }

  // What was said about one file or sheet does not hold for the next.
  const workbooks = files.filter(isWorkbook);
  useLayoutEffect(() => form.set({ dates: undefined }), files);
  useLayoutEffect(() => form.set({ sheet: undefined }), workbooks);
  useLayoutEffect(() => workbooks.forEach((file) => choose(file, noChoices)), [request.sheet]);

  useWork(
    async (signal) => {
      if (files.length === 0) return;
      if (answer) await pause(typingPause);
      const found = await tryOut(path, body, signal);
      if (signal.aborted) return;
      setLatest({ ...found, files, asked });
      for (const { file, name } of chosen) {
        const reading = found.readings.find((each) => each.file === name);
        if (reading)
          setByFile((old) => new Map(old).set(file, remaining(old.get(file) ?? noChoices, reading)));
      }
    },
    [asked, ...files],
  );

  return { chosen, choose, body, answer, isCurrent: answer?.asked === asked };
}

/** @type {(heading: string, lines: string[], kind?: string) => Markup} */
const notes = (heading, lines, kind) =>
  lines.length > 0 && html`<div class=${kind}>${[html`<h3>${heading}</h3>`, list(lines, "long-list")]}</div>`;

/**
 * It opens when it is needed, but never closes by itself.
 * @param {Chosen & {isNeeded: boolean, choose: (choices: Choices) => void, setEncoding: (name: string) => void, form: Form}} props
 */
function FileView({ file, name, choices, reading, isNeeded, choose, setEncoding, form }) {
  const [isOpen, setOpen] = useState(isNeeded);
  useLayoutEffect(() => setOpen((was) => was || isNeeded), [isNeeded]);
  const [encoding] = fieldsOf("club", "files").filter(({ member }) => member === "encoding");
  const isChanged = choices.columns.length + choices.lines.length > 0;
  const takeBack = () => choose({ ...noChoices, encoding: choices.encoding });
  return fold(
    { summary: name, isOpen, setOpen },
    stack(
      isOpen && reading && html`<${FileTable} reading=${reading} choices=${choices} choose=${choose} />`,
      actions(
        !isWorkbook(file) && field(form, { ...encoding, start: choices.encoding, onInput: setEncoding }),
        reading || isChanged
          ? button(t("Take back my changes"), takeBack, "quiet", { "aria-disabled": !isChanged })
          : null,
      ),
    ),
  );
}

/**
 * What changes in height comes below the tables, so that no tick moves away from under the pointer.
 * @param {{preview: ReturnType<typeof usePreview>, form: Form, folded: File[], outcome: (reply: any) => Markup}} props
 */
export function Preview({ preview: { chosen, choose, answer, isCurrent }, form, folded, outcome }) {
  const node = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => answer && node.current?.scrollIntoView({ block: "nearest" }), [answer === undefined]);
  if (chosen.length === 0) return null;
  const { faults = [], reply } = answer ?? {};

  /** @param {Chosen} one */
  const isFaulty = ({ name }) => faults.some((fault) => fault.startsWith(`${name}:`));
  /** Files that cannot be read were probably saved alike. @type {(one: Chosen, encoding: string) => void} */
  function setEncoding(one, encoding) {
    const unread = chosen.filter(
      (each) => isFaulty(each) && !each.reading && !each.choices.encoding && !isWorkbook(each.file),
    );
    for (const { file, choices } of [one, ...unread]) choose(file, { ...choices, encoding });
  }
  const views = chosen.map((one) => {
    const handlers = { choose: choose.bind(null, one.file), setEncoding: setEncoding.bind(null, one) };
    const isNeeded = !folded.includes(one.file) || isFaulty(one);
    return html`<${FileView} key=${one.name} ...${one} ...${handlers} isNeeded=${isNeeded} form=${form} />`;
  });
  /** @type {{warning: string}[]} */
  const warnings = reply?.warnings ?? [];
  const found = [
    reply
      ? notes(t("Faults, for which a match is left out"), faults, "faults")
      : html`<p class="verdict audit long-list">${faults}</p>`,
    notes(
      t("Passed over, or worth knowing"),
      warnings.map(({ warning }) => warning),
    ),
    reply && outcome(reply),
  ];
  return html`<section class="preview whole stack" aria-label=${t("Preview")} ref=${node}>
    <div class="side-by-side">${[html`<h3>${t("Preview")}</h3>`, !isCurrent && hint(t("Checking…"))]}</div>
    ${views}
    <div class="stack" aria-live="polite" aria-busy=${!isCurrent}>${answer && found}</div>
  </section>`;
}
