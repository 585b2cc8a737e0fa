// Importing histories: first what would be added and passed over, and then the import itself.
import { call, Refusal } from "../../lib/api.js";
import { button, el, field, fill, form, hint, input, submitButton, table } from "../../lib/dom.js";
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
 * @property {{is_new: boolean, date: string | null, course: string | null, holes: number, players: number, winners: string[]}[]} matches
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

/** @param {Import} found */
function findings({ matches, faults, warnings }) {
  const fresh = matches.filter(({ is_new }) => is_new);
  const twins = matches.length - fresh.length;
  const rows = fresh.map(({ date, course, holes, players, winners }) => [
    date && dayOf(date),
    course,
    holes,
    players,
    winners.join(", ") || t("(not finished)"),
  ]);
  return [
    twins > 0 &&
      el(
        "p",
        {},
        plural(
          "{} match is there already, and is skipped.",
          "{} matches are there already, and are skipped.",
          twins,
        ),
      ),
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
    const { added } = await call("import", { body, signal });
    const onward =
      body.season && added.length > 0
        ? [consoleLink({ season: body.season }), t("Season {}", body.season)]
        : [homeLink(), t("All games")];
    return [
      el("h2", {}, plural("Added {} match.", "Added {} matches.", added.length)),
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
      count > 0 && actions(button(label, () => show(() => carryOut(body), t("Importing")))),
    ];
  }

  const { when, adapt } = conditions();
  const choices = form(
    (values) => show(() => preview(values), t("Checking…")),
    field(t("Files: CSV, Excel or JSON"), files),
    field(t("Season"), input("season", { value: season })),
    field(t("Most strokes on a hole"), countInput("cap", 7)),
    field(t("Holes"), countInput("holes", t("as the file shows"))),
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
