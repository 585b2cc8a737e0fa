// Importing histories: first what would be added and passed over, and then the import itself.
import { call, Refusal } from "../../lib/api.js";
import { button, el, field, fill, form, hint, input, select, submitButton, table } from "../../lib/dom.js";
import { consoleLink, homeLink } from "../../lib/settings.js";
import { dayOf, plural, t } from "../../lib/language.js";
import { chosenFiles, conditions, countInput, readingFields } from "../fields.js";
import { actions, page, pageHeader, panel } from "../layout.js";
import { contentOf, numberOf } from "../typed.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { PageContext } from "../../lib/types.js" */

/**
 * @typedef {object} Import
 * @property {number[]} added
 * @property {{is_new: boolean, outcome: string, date: string | null, course: string | null, holes: number, players: number, winners: string[]}[]} matches
 * @property {string[]} faults
 * @property {{warning: string}[]} warnings
 */

/**
 * @param {string} heading
 * @param {string[]} lines
 * @param {string} [kind]
 */
const notes = (heading, lines, kind = "") =>
  lines.length > 0 &&
  el(
    "div",
    { class: kind },
    el("h3", {}, heading),
    el(
      "ul",
      { class: "long-list" },
      lines.map((line) => el("li", {}, line)),
    ),
  );

export const existingField = () =>
  field(
    t("If a match is there with other scores"),
    select("existing", [
      ["", t("say so, and leave it")],
      ["replace", t("replace: void the old one")],
      ["add", t("add: this is another match")],
    ]),
  );

/**
 * @param {Import} found
 * @param {string} wanted
 */
const countOf = ({ matches }, wanted) => matches.filter(({ outcome }) => outcome === wanted).length;

/** @param {Import} found */
function joiningLine(found) {
  const count = countOf(found, "season_given");
  return (
    count > 0 &&
    el(
      "p",
      {},
      plural(
        "{} match without a season joins this one.",
        "{} matches without a season join this one.",
        count,
      ),
    )
  );
}

/** @param {Import} found */
function findings(found) {
  const { matches, faults, warnings } = found;
  const fresh = matches.filter(({ is_new }) => is_new);
  const known = matches.length - fresh.length;
  const rows = fresh.map(({ date, course, holes, players, winners }) => [
    date && dayOf(date),
    course,
    holes,
    players,
    winners.join(", ") || t("(not finished)"),
  ]);
  return [
    known > 0 &&
      el(
        "p",
        {},
        plural(
          "{} match is there already, and is skipped.",
          "{} matches are there already, and are skipped.",
          known,
        ),
      ),
    joiningLine(found),
    notes(t("Faults, for which a match is left out"), faults, "faults"),
    rows.length > 0 &&
      el(
        "div",
        { class: "long-list" },
        table([t("Date"), t("Course"), t("Holes"), t("Players"), t("Winner")], rows, [0, 1, 4]),
      ),
    notes(
      t("Passed over, or worth knowing"),
      warnings.map(({ warning }) => warning),
    ),
  ];
}

/**
 * @param {string} season to suggest
 * @param {PageContext} context
 */
export function importPage(season, { signal }) {
  const files = input("files", { type: "file", multiple: true, required: true });
  const outcome = el("section", { class: "panel stack", "aria-live": "polite", hidden: true });
  /** Counts what has happened since, so that a late reply cannot pass for the latest choices. */
  let turn = 0;

  /**
   * @param {() => Promise<Child[]>} work
   * @param {string} meanwhile
   */
  async function show(work, meanwhile) {
    const own = ++turn;
    outcome.hidden = false;
    fill(outcome, hint(meanwhile));
    const parts = await work().catch((error) => {
      if (signal.aborted) return [];
      if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
      const words =
        error instanceof Refusal ? error.message : t("A file has changed or gone. Choose it again.");
      return [el("p", { class: "verdict audit" }, words)];
    });
    if (own === turn) fill(outcome, parts);
  }

  /** @param {{season?: string}} body */
  async function carryOut(body) {
    /** @type {Import} */
    const done = await call("import", { body, signal });
    const { added } = done;
    const onward =
      body.season && (added.length > 0 || joiningLine(done))
        ? [consoleLink({ season: body.season }), t("Season {}", body.season)]
        : [homeLink(), t("All games")];
    return [
      el("h2", {}, plural("Added {} match.", "Added {} matches.", added.length)),
      joiningLine(done),
      actions(el("a", { class: "button", href: onward[0] }, onward[1])),
    ];
  }

  /** @param {Record<string, string>} values */
  async function preview({ cap, holes, ...texts }) {
    const contents = await Promise.all(chosenFiles(files).map(contentOf));
    const body = {
      ...texts,
      season: texts.season,
      cap: numberOf(cap),
      holes: numberOf(holes),
      files: contents,
      skip_faulty: true,
    };
    /** @type {Import} */
    const found = await call("import", { body: { ...body, dry_run: true }, signal });
    const count = found.added.length;
    const label = found.faults.length > 0 ? t("Import the sound matches") : t("Import");
    return [
      el(
        "h2",
        {},
        plural(
          "This would add {} match; nothing was changed.",
          "This would add {} matches; nothing was changed.",
          count,
        ),
      ),
      ...findings(found),
      count > 0 && !body.season && hint(t("Without a season, they count for no standings.")),
      (count > 0 || joiningLine(found)) &&
        actions(button(label, () => show(() => carryOut(body), t("Importing")))),
    ];
  }

  const { when, adapt } = conditions();
  const choices = form(
    (values) => show(() => preview(values), t("Checking…")),
    field(t("Files: CSV, Excel or JSON"), files),
    field(t("Season"), input("season", { value: season })),
    field(t("Most strokes on a hole"), countInput("cap", 7)),
    field(t("Holes"), countInput("holes", t("as the file shows"))),
    existingField(),
    readingFields(when, [files], files),
    submitButton(t("Preview")),
  );
  choices.className = "long";
  choices.oninput = () => {
    turn++;
    outcome.hidden = true;
    adapt();
  };
  adapt();
  return page(
    pageHeader(t("Import matches from files")),
    panel(
      t("Your files"),
      hint(t("Each game in them becomes a club match. What was imported before is skipped.")),
      choices,
    ),
    outcome,
  ).node;
}
