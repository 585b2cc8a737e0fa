// A season's page: its standings, its holes and its matches.
import { call, Refusal, request } from "../../lib/api.js";
import { el, field, fill, form, hint, input, offer, select, table } from "../../lib/dom.js";
import { noticeIn, noticing, notify, showNotice } from "../../lib/notice.js";
import { rankingTable } from "../../lib/rankings.js";
import { consoleLink } from "../../lib/settings.js";
import { language, t } from "../../lib/language.js";
import { reportButtons } from "../documents.js";
import { countInput } from "../fields.js";
import { gameList } from "../game_list.js";
import { columns, folded, page, pageHeader, panel } from "../layout.js";
import { renameForm } from "../renaming.js";
import { distinct, matchesOf } from "./seasons.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Listed, PageContext } from "../../lib/types.js" */

/** @typedef {{player: string, rounds: number, best: number, average: number, to_par?: number, place: number}} Standing */
/** @typedef {{course: string | null, hole: number, played: number, average: number, aces: number}} Hole */

/** @param {number} average */
const averageText = (average) =>
  average.toLocaleString(language(), { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** @param {Standing[]} standings */
function standingsTable(standings) {
  if (standings.length === 0) return hint(t("Nobody has a complete round yet."));
  const isByPar = standings[0].to_par !== undefined;
  return rankingTable(
    [t("Place"), t("Player"), t("Rounds"), t("Best"), t("Average"), ...(isByPar ? [t("To par")] : [])],
    standings.map(({ place, player, rounds, best, average, to_par = 0 }) => [
      place,
      player,
      rounds,
      best,
      averageText(average),
      ...(isByPar ? [`${to_par > 0 ? "+" : ""}${averageText(to_par)}`] : []),
    ]),
  );
}

/** @param {Hole[]} holes */
function holeTables(holes) {
  const hardest = Math.max(...holes.map(({ average }) => average));
  /** @param {Hole} hole */
  function row({ hole, played, aces, average }) {
    const bar = el("span", { class: "bar" });
    bar.style.width = `${(100 * average) / hardest}%`;
    return [hole, played, aces, averageText(average), bar];
  }
  return [...new Set(holes.map(({ course }) => course))].flatMap((name) => [
    el("h3", {}, name ?? t("No course named")),
    el(
      "div",
      { class: "with-bars" },
      table(
        [t("Hole"), t("Played"), t("Aces"), t("Average"), ""],
        holes.filter(({ course }) => course === name).map(row),
        [4],
      ),
    ),
  ]);
}

/**
 * A report that follows its filters. A refusal stands in its place, since the filters can mend it.
 * @param {{route: string, season: string, signal: AbortSignal}} source
 * @param {HTMLElement[]} filters
 * @param {(rows: any[]) => Child | Child[]} render
 */
function filtered({ route, season, signal }, filters, render) {
  const shown = el("div", { class: "stack" });
  const choices = form(look, filters);
  choices.onchange = look;
  const query = () => ({
    ...Object.fromEntries(
      [...new FormData(choices)]
        .map(([name, value]) => [name, `${value}`.trim()])
        .filter(([, value]) => value),
    ),
    season,
  });
  const path = () => `${route}?${new URLSearchParams(query())}`;

  async function look() {
    const asked = path();
    try {
      const { content, headers } = await request(asked, { signal });
      const rows = JSON.parse(await content.text());
      if (asked === path()) fill(shown, hint(noticeIn(headers)), render(rows));
    } catch (error) {
      if (signal.aborted || asked !== path()) return;
      if (!(error instanceof Refusal)) throw error;
      fill(shown, el("p", { class: "verdict", role: "alert" }, error.message));
      choices.closest("details")?.setAttribute("open", "");
    }
  }
  return { choices, shown, query, look, route };
}

/**
 * @param {string} season
 * @param {PageContext} context
 */
export async function seasonPage(season, { signal }) {
  const matches = matchesOf(season, /** @type {Listed[]} */ (await call("games", { signal })));
  const courses = distinct(matches.map(({ course, voided }) => (voided ? null : course)));
  const courseField = () =>
    field(t("Course"), select("course", [["", t("all")], ...courses.map((course) => [course, course])]));
  const player = select("player", []);

  const rename = renameForm((old, name) =>
    noticing(async () => {
      const { headers } = await request("rename", { body: { season, player: old, name }, signal });
      notify(t("Saved."));
      showNotice(headers);
      await look();
      return true;
    }),
  );
  const standings = filtered(
    { route: "standings", season, signal },
    [
      field(
        t("Placed by"),
        select("by", [
          ["", t("as the courses call for")],
          ["average", t("average: the strokes of a round")],
          ["par", t("par: the strokes against par")],
        ]),
      ),
      field(t("Best rounds that count"), countInput("best", t("all"))),
      field(t("Fewest rounds"), countInput("min_rounds", 1)),
      field(t("Class"), input("class", { placeholder: t("all") })),
      courseField(),
      field(t("Holes"), countInput("holes")),
    ],
    standingsTable,
  );
  const holes = filtered(
    { route: "stats", season, signal },
    [courseField(), field(t("Player"), player)],
    holeTables,
  );
  /** The players come first, since a rename may take away the one whose holes are shown. */
  async function look() {
    /** @type {string[]} */
    const players = await call(`players?${new URLSearchParams({ season })}`, { signal }).catch((error) => {
      // The standings show the same refusal.
      if (error instanceof Refusal) return [];
      throw error;
    });
    players.sort((first, second) => first.localeCompare(second));
    rename.update({ players });
    offer(player, ["", ...players], t("all"));
    await Promise.all([standings.look(), holes.look()]);
  }

  const { node } = page(
    pageHeader(
      t("Season {}", season),
      el("a", { href: consoleLink({ view: "import", season }) }, t("Import matches from files")),
    ),
    columns(
      [
        panel(
          t("Standings"),
          folded(t("What counts"), standings.choices),
          standings.shown,
          reportButtons(
            {
              ...standings,
              title: t("Standings"),
              printLabel: t("Print the standings"),
              fileName: "standings",
            },
            signal,
          ),
          folded(t("Correct a name in every match"), rename.node),
        ),
        panel(t("Matches"), gameList(matches)),
      ],
      [
        panel(
          t("The holes"),
          holes.choices,
          holes.shown,
          reportButtons(
            { ...holes, title: t("The holes"), printLabel: t("Print the statistics"), fileName: "holes" },
            signal,
          ),
        ),
      ],
    ),
  );
  await look();
  return node;
}
