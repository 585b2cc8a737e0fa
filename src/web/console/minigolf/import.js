// Importing histories: first what would be added and passed over, and then the import itself.
import { call, Refusal } from "../../lib/api.js";
import { submitButton, useForm } from "../../lib/form.js";
import { usePage } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { consoleLink } from "../../lib/settings.js";
import { actions, button, hint, link, list, panel, table } from "../../lib/widgets.js";
import { dayOf, plural, t } from "../../lib/language.js";
import { askingAbout, contentOf } from "../files.js";
import { fieldsOf, longForm, requestOf } from "../forms.js";
import { subpage, widePage } from "../layout.js";

/**
 * @typedef {object} Import
 * @property {number[]} added
 * @property {{is_new: boolean, outcome: string, date: string | null, course: string | null, holes: number, players: number, winners: string[]}[]} matches
 * @property {string[]} faults
 * @property {{warning: string}[]} warnings
 */

/** @type {(heading: string, lines: string[], kind?: string) => Markup} */
const notes = (heading, lines, kind) =>
  lines.length > 0 && html`<div class=${kind}>${[html`<h3>${heading}</h3>`, list(lines, "long-list")]}</div>`;

/** @param {Import} found */
function joiningLine({ matches }) {
  const count = matches.filter(({ outcome }) => outcome === "season_given").length;
  const words = plural(
    "{} match without a season joins this one.",
    "{} matches without a season join this one.",
    count,
  );
  return count > 0 && html`<p>${words}</p>`;
}

/** @type {(found: Import, season: string | undefined, carryOut: () => void) => Markup} */
function preview(found, season, carryOut) {
  const { added, matches, faults, warnings } = found;
  const fresh = matches.filter(({ is_new }) => is_new);
  const known = matches.length - fresh.length;
  const rows = fresh.map(({ date, course, holes, players, winners }) => {
    return [date && dayOf(date), course, holes, players, winners.join(", ") || t("(not finished)")];
  });
  const heading = plural(
    "This would add {} match; nothing was changed.",
    "This would add {} matches; nothing was changed.",
    added.length,
  );
  const skipped = plural(
    "{} match is there already, and is skipped.",
    "{} matches are there already, and are skipped.",
    known,
  );
  const header = [t("Date"), t("Course"), t("Holes"), t("Players"), t("Winner")];
  const label = faults.length > 0 ? t("Import the sound matches") : t("Import");
  return [
    html`<h2>${heading}</h2>`,
    known > 0 && html`<p>${skipped}</p>`,
    joiningLine(found),
    notes(t("Faults, for which a match is left out"), faults, "faults"),
    rows.length > 0 && html`<div class="long-list">${table(header, rows, [0, 1, 4])}</div>`,
    notes(
      t("Passed over, or worth knowing"),
      warnings.map(({ warning }) => warning),
    ),
    added.length > 0 && !season && hint(t("Without a season, they count for no standings.")),
    (added.length > 0 || joiningLine(found)) && actions(button(label, carryOut)),
  ];
}

/** @type {(done: Import, season?: string) => Markup} */
function summary(done, season) {
  const onward =
    season && (done.added.length > 0 || joiningLine(done))
      ? link(t("Season {}", season), consoleLink({ season }), "button")
      : link(t("All games"), consoleLink(), "button");
  const heading = html`<h2>${plural("Added {} match.", "Added {} matches.", done.added.length)}</h2>`;
  return [heading, joiningLine(done), actions(onward)];
}

/** @param {{season: string | null}} props to suggest */
export function ImportPage({ season }) {
  const { signal } = usePage();
  const form = useForm(season ? { season } : {});
  /** It holds only for the `values` that it came of. */
  const [outcome, setOutcome] = useState(/** @type {{values?: Values, shown?: Markup}} */ ({}));
  const { values } = form;
  const { files = [] } = values;
  /** @type {Field} */
  const choice = {
    member: "files",
    label: t("Files: CSV, Excel or JSON"),
    type: "file",
    attributes: { multiple: true, required: true },
  };
  const fields = fieldsOf("club", "import", { ...askingAbout(files, files.length > 0), skip_faulty: false });

  /** @type {(meanwhile: string, work: () => Promise<Markup>) => Promise<void>} */
  async function show(meanwhile, work) {
    const waiting = { values, shown: hint(meanwhile) };
    setOutcome(waiting);
    const shown = await work().catch((error) => {
      if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
      const words =
        error instanceof Refusal ? error.message : t("A file has changed or gone. Choose it again.");
      return !signal.aborted && html`<p class="verdict audit">${words}</p>`;
    });
    setOutcome((latest) => (latest === waiting ? { values, shown } : latest));
  }

  async function tryOut() {
    const request = requestOf(form, fields);
    const body = { ...request, files: await Promise.all(files.map(contentOf)), skip_faulty: true };
    const carryOut = async () => summary(await call("import", { body, signal }), request.season);
    const found = await call("import", { body: { ...body, dry_run: true }, signal });
    return preview(found, request.season, () => show(t("Importing"), carryOut));
  }

  return widePage(
    subpage(t("Import matches from files")),
    panel(
      t("Your files"),
      hint(t("Each game in them becomes a club match. What was imported before is skipped.")),
      longForm(form, () => show(t("Checking…"), tryOut), [choice, ...fields], submitButton(t("Preview"))),
    ),
    html`<section class="panel stack" aria-live="polite" hidden=${outcome.values !== values}>
      ${outcome.shown}
    </section>`,
  );
}
