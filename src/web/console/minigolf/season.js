// A season's page: its standings, its holes and its matches.
import { call, callWithNotice, Refusal } from "../../lib/api.js";
import { blankOr, useForm } from "../../lib/form.js";
import { useAnswer, usePage } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { distinct } from "../../lib/lists.js";
import { noticing, notify } from "../../lib/notice.js";
import { rankingTable } from "../../lib/rankings.js";
import { consoleLink } from "../../lib/settings.js";
import { fold, folded, hint, link, panel, table } from "../../lib/widgets.js";
import { language, t } from "../../lib/language.js";
import { ReportButtons } from "../documents.js";
import { drawFields, fieldsOf, requestOf } from "../forms.js";
import { GameList } from "../game_list.js";
import { columns, subpage, widePage } from "../layout.js";
import { RenameForm } from "../renaming.js";
import { matchesOf, spellingsOf } from "./seasons.js";

/** @param {number} average */
const averageText = (average) =>
  average.toLocaleString(language(), { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** @param {{player: string, rounds: number, best: number, average: number, to_par?: number, place: number}[]} standings */
function standingsTable(standings) {
  if (standings.length === 0) return hint(t("Nobody has a complete round yet."));
  const isByPar = standings[0].to_par !== undefined;
  const header = [
    t("Place"),
    t("Player"),
    t("Rounds"),
    t("Best"),
    t("Average"),
    ...(isByPar ? [t("To par")] : []),
  ];
  const rows = standings.map(({ place, player, rounds, best, average, to_par = 0 }) => {
    const toPar = isByPar ? [`${to_par > 0 ? "+" : ""}${averageText(to_par)}`] : [];
    return [place, player, rounds, best, averageText(average), ...toPar];
  });
  return rankingTable({ header, rows });
}

/** @param {{course: string | null, hole: number, played: number, average: number, aces: number}[]} holes */
function holeTables(holes) {
  const hardest = Math.max(...holes.map(({ average }) => average));
  return distinct(holes.map(({ course }) => course)).map((name) => {
    const own = holes.filter(({ course }) => course === name);
    const rows = own.map(({ hole, played, aces, average }) => {
      const bar = html`<span class="bar" style=${{ width: `${(100 * average) / hardest}%` }} />`;
      return [hole, played, aces, averageText(average), bar];
    });
    return html`
      <h3>${name ?? t("No course named")}</h3>
      <div class="with-bars">${table([t("Hole"), t("Played"), t("Aces"), t("Average"), ""], rows, [4])}</div>
    `;
  });
}

/**
 * A report that follows its filters. A refusal stands in its place, since the filters can mend it.
 * @param {string} route
 * @param {{season: string, courses: string[], players?: string[]}} source it waits for the players, and follows them
 * @param {(rows: any[]) => Markup} draw
 */
function useReport(route, { season, courses, players }, draw) {
  const form = useForm();
  const [looks, setLooks] = useState(0);
  const [wasRefused, setRefused] = useState(false);
  const [course, player] = [courses, players ?? []].map((names) => ({ choices: blankOr(names, t("all")) }));
  const fields = fieldsOf("club", route, { season: false, course, player });
  const query = { ...requestOf(form, fields), season };
  /** @param {AbortSignal} signal */
  async function look(signal) {
    try {
      const { reply, notice } = await callWithNotice(`${route}?${new URLSearchParams(query)}`, { signal });
      return [hint(notice), draw(reply)];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRefused(true);
      return html`<p class="verdict" role="alert">${error.message}</p>`;
    }
  }
  const shown = useAnswer(async (signal) => players && look(signal), [looks, players]);
  const lookAgain = () => setLooks((count) => count + 1);
  const filters = html`<form ...${form.sentBy(lookAgain)} onChange=${lookAgain}>
    ${drawFields(form, fields)}
  </form>`;
  /** @param {{title: string, printLabel: string, fileName: string}} words */
  const buttons = (words) => html`<${ReportButtons} ...${words} route=${route} query=${query} />`;
  return { filters, shown, buttons, wasRefused };
}

/** @type {(season: string, signal: AbortSignal) => Promise<string[]>} */
async function playersOf(season, signal) {
  const names = await call(`players?${new URLSearchParams({ season })}`, { signal }).catch((error) => {
    // The standings show the same refusal.
    if (error instanceof Refusal) return [];
    throw error;
  });
  return names.sort(new Intl.Collator().compare);
}

/** @param {{season: string, games: Listed[]}} props */
export function SeasonPage({ season, games }) {
  const { signal } = usePage();
  const [renames, setRenames] = useState(0);
  const players = useAnswer((whileWanted) => playersOf(season, whileWanted), [renames]);
  const matches = matchesOf(season, games);
  const courses = spellingsOf(matches.map(({ course, voided }) => (voided ? null : course)));
  const standings = useReport("standings", { season, courses, players }, standingsTable);
  const holes = useReport("stats", { season, courses, players }, holeTables);

  /** @param {object} request */
  const rename = (request) =>
    noticing(async () => {
      const { notice } = await callWithNotice("rename", { body: { season, ...request }, signal });
      notify(notice || t("Saved."));
      setRenames((count) => count + 1);
      return true;
    });

  const ofPlayers = panel(
    t("Standings"),
    fold({ summary: t("What counts"), isOpen: standings.wasRefused }, standings.filters),
    standings.shown,
    standings.buttons({ title: t("Standings"), printLabel: t("Print the standings"), fileName: "standings" }),
    folded(
      t("Correct a name in every match"),
      html`<${RenameForm} rules="club" players=${players ?? []} rename=${rename} />`,
    ),
  );
  const ofHoles = panel(
    t("The holes"),
    holes.filters,
    holes.shown,
    holes.buttons({ title: t("The holes"), printLabel: t("Print the statistics"), fileName: "holes" }),
  );
  return widePage(
    subpage(
      t("Season {}", season),
      link(t("Import matches from files"), consoleLink({ view: "import", season })),
    ),
    columns([ofPlayers, panel(t("Matches"), html`<${GameList} games=${matches} />`)], [ofHoles]),
  );
}
