// Importing histories: first what would be added and passed over, and then the import itself.
import { call } from "../../lib/api.js";
import { useForm } from "../../lib/form.js";
import { usePage } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { joined } from "../../lib/lists.js";
import { noticing } from "../../lib/notice.js";
import { consoleLink } from "../../lib/settings.js";
import { actions, button, hint, link, panel, table } from "../../lib/widgets.js";
import { dayOf, plural, t } from "../../lib/language.js";
import { askingAbout } from "../files.js";
import { fieldsOf, longForm, requestOf } from "../forms.js";
import { subpage, widePage } from "../layout.js";
import { Preview, usePreview } from "../preview.js";

/**
 * @typedef {object} Import
 * @property {number[]} added
 * @property {{is_new: boolean, outcome: string, date: string | null, course: string | null, holes: number, players: number, winners: string[]}[]} matches
 * @property {string[]} faults
 * @property {string[]} look_alikes
 */

/** @param {Import} found */
function joiningLine({ matches }) {
  const [joining, awarding] = ["season_given", "points_given"].map(
    (wanted) => matches.filter(({ outcome }) => outcome === wanted).length,
  );
  const words = [
    joining > 0 &&
      plural(
        "{} match without a season joins this one.",
        "{} matches without a season join this one.",
        joining,
      ),
    awarding > 0 &&
      plural("{} match without points gets these.", "{} matches without points get these.", awarding),
  ];
  return joining + awarding > 0 && html`<p>${joined(words, " ")}</p>`;
}

/** @type {(found: Import, season: string | undefined, carryOut: () => void, isReady: boolean) => Markup} */
function whatWouldFollow(found, season, carryOut, isReady) {
  const { added, matches, faults } = found;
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
    rows.length > 0 && html`<div class="long-list">${table(header, rows, [0, 1, 4])}</div>`,
    found.look_alikes.map((words) => html`<p class="question">${words}</p>`),
    added.length > 0 && !season && hint(t("Without a season, they count for no standings.")),
    (added.length > 0 || joiningLine(found)) && actions(button(label, carryOut, "", { disabled: !isReady })),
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
  /** It stands in for the `reply` of the dry run that it came of. */
  const [progress, setProgress] = useState(/** @type {{reply?: Import, shown?: Markup}} */ ({}));
  const { files = [] } = form.values;
  /** @type {Field} */
  const choice = {
    member: "files",
    label: t("Files: CSV, Excel or JSON"),
    type: "file",
    attributes: { multiple: true },
  };
  const fields = fieldsOf("club", "import", { ...askingAbout(files, files.length > 0), skip_faulty: false });
  const request = requestOf(form, fields);
  const preview = usePreview("import", form, { ...request, files, skip_faulty: true });

  /** @param {Import} reply */
  async function carryOut(reply) {
    setProgress({ reply, shown: hint(t("Importing")) });
    const done = await noticing(async () =>
      call("import", { body: await preview.body(), signal, isLong: true }),
    );
    setProgress(done ? { reply, shown: summary(done, request.season) } : {});
  }

  /** @param {Import} reply */
  const outcome = (reply) =>
    progress.reply === reply
      ? progress.shown
      : whatWouldFollow(reply, request.season, () => carryOut(reply), preview.isCurrent);

  return widePage(
    subpage(t("Import matches from files")),
    panel(
      t("Your files"),
      hint(t("Each game in them becomes a club match. What was imported before is skipped.")),
      longForm(form, () => {}, [choice, ...fields]),
      html`<${Preview}
        preview=${preview}
        form=${form}
        folded=${files.length > 1 ? files : []}
        outcome=${outcome}
      />`,
    ),
  );
}
