import { call, request } from "../lib/api.js";
import { el, field, form, input, select, submitButton } from "../lib/dom.js";
import { noticing, notify, showNotice } from "../lib/notice.js";
import { linkWith } from "../lib/settings.js";
import { t } from "../lib/language.js";
import { keepFileNotes } from "./file_notes.js";
import { prizeForm } from "./prize_form.js";
import { boardHint } from "./tombola.js";
import { contentOf, linesOf, numberOf, wordsOf } from "./typed.js";

/** @import { PageContext } from "../lib/types.js" */

/**
 * "Rossi, Mario" is one name and "Anna, Bruno, Carla" are three, which only the host can tell.
 * @param {string | undefined} text
 */
function namesIn(text) {
  const lines = linesOf(text);
  const parts = linesOf(text?.replace(/[,;]/g, "\n"));
  if (!lines || !parts || parts.length === lines.length) return lines;
  return confirm(
    t("Are these {} players: {}? If not, each line is one name.", parts.length, parts.join(" | ")),
  )
    ? parts
    : lines;
}

/** @param {PageContext} context */
export function newGameForm({ session, signal }) {
  const kind = select("kind", [
    ["tombola", "Tombola"],
    ["bingo", "Bingo"],
    ["minigolf", "Minigolf"],
  ]);
  const rules = select("rules", [
    ["hits", t("By turns: fewest strokes")],
    ["holes", t("By turns: most holes")],
    ["club", t("Club scorecard")],
  ]);
  const style = select("style", [
    ["bingo", t("Line and bingo")],
    ["uk", t("UK: line, two lines, full house")],
  ]);
  const prizes = prizeForm(session);
  const usualPrizes = () => session.prizes.usual[kind.value === "bingo" ? style.value : "tombola"];
  let offered = usualPrizes();
  prizes.startFrom({ pot: "", prize: offered });
  const [roster, stock, scores] = ["roster", "stock", "scores"].map((name) => input(name, { type: "file" }));
  /**
   * @param {string} name
   * @param {number | string} usual
   */
  const count = (name, usual) => input(name, { type: "number", min: 1, placeholder: usual });

  /** @type {[HTMLFieldSetElement, () => boolean][]} */
  const conditions = [];
  /**
   * Fields for some games only. A disabled fieldset is left out of the form's values.
   * @param {() => boolean} applies
   * @param {...HTMLElement} fields
   */
  function when(applies, ...fields) {
    const set = el("fieldset", {}, fields);
    conditions.push([set, applies]);
    return set;
  }
  const hasCards = () => kind.value !== "minigolf";
  /** @param {HTMLInputElement} control */
  const chosenFile = (control) => (control.matches(":disabled") ? "" : (control.files?.[0]?.name ?? ""));
  /** @param {boolean} isWorkbook */
  const hasFile = (isWorkbook) =>
    [roster, stock, scores].map(chosenFile).some((name) => name && /\.xls[xm]$/i.test(name) === isWorkbook);
  function adapt() {
    if (offered !== usualPrizes())
      prizes.startFrom({ pot: prizes.read().pot, prize: (offered = usualPrizes()) });
    for (const [set, applies] of conditions) set.hidden = set.disabled = !applies();
  }

  /** @param {Record<string, string>} values */
  async function create({ names, players, cards, bag, no_board, holes, rounds, cap, print, ...texts }) {
    if (names && players) return notify(t("Give either names or a number of players."));
    const body = {
      ...texts,
      players: namesIn(names) ?? numberOf(players),
      cards: wordsOf(cards)?.map(numberOf),
      ...(hasCards() && { prize: prizes.read().prize, pot: prizes.read().pot || undefined }),
      bag: bag && true,
      no_board: no_board && true,
      holes: numberOf(holes),
      rounds: numberOf(rounds),
      cap: numberOf(cap),
      roster: await contentOf(roster),
      stock: await contentOf(stock),
      scores: await contentOf(scores),
    };
    await noticing(async () => {
      if (print)
        body.stock ??= await call(`cards?count=${print}&style=${texts.style ?? "tombola"}`, { signal });
      const { content, headers } = await request("games", { body, signal });
      showNotice(headers);
      const { game, warnings = [] } = JSON.parse(await content.text());
      keepFileNotes(game, warnings);
      location.hash = linkWith({ game });
    });
  }

  const element = form(
    create,
    field(t("Kind"), kind),
    field(t("Name of the game (optional)"), input("name")),
    field(t("Players, one name a line"), el("textarea", { name: "names", rows: 4 })),
    field(t("Or just their number"), count("players", "")),
    field(t("Or a file of names"), roster),
    when(
      hasCards,
      when(() => kind.value === "bingo", field(t("Style"), style)),
      field(t("Cards each (one count, or one a player)"), input("cards", { placeholder: 1 })),
      prizes.potField,
      el("details", {}, el("summary", {}, t("The prizes and their values")), prizes.list),
      field(t("File of printed cards to sell"), stock),
      field(t("Or make this many cards to print"), input("print", { type: "number", min: 1, max: 9000 })),
      field(
        t("Prizes"),
        select("claims", [
          ["", t("are awarded by the program")],
          ["late", t("must be claimed, at any time")],
          ["strict", t("must be claimed before the next number")],
        ]),
      ),
      field(t("Numbers come from a real bag"), input("bag", { type: "checkbox" })),
      when(
        () => kind.value === "tombola",
        field(t("Leave the cartellone out"), input("no_board", { type: "checkbox" })),
        el("p", { class: "hint whole" }, boardHint()),
      ),
      el(
        "details",
        {},
        el("summary", {}, t("More options")),
        el(
          "fieldset",
          {},

          when(
            () => kind.value === "tombola",
            field(t("Who holds the cartellone (optional)"), input("board")),
          ),
          field(t("Seed, for a repeatable game"), input("seed")),
        ),
      ),
    ),
    when(
      () => !hasCards(),
      field(t("Rules"), rules),
      field(t("Holes"), count("holes", 18)),
      when(
        () => rules.value === "club",
        field(t("Rounds"), count("rounds", 1)),
        field(t("Most strokes on a hole"), count("cap", 7)),
        field(t("Season"), input("season")),
        field(t("Scorecard file"), scores),
      ),
    ),
    when(() => hasFile(true), field(t("Sheet of the workbook"), input("sheet"))),
    when(
      () => hasFile(false),
      field(t("Encoding"), input("encoding", { list: "encodings", placeholder: t("as the file shows") })),
      el(
        "datalist",
        { id: "encodings" },
        ["windows-1252", "macintosh", "cp850", "windows-1250", "windows-1251"].map((value) =>
          el("option", { value }),
        ),
      ),
    ),
    when(
      () => chosenFile(scores) !== "",
      field(
        t("Order in dates"),
        select("dates", [
          ["", t("as the file shows")],
          ["dmy", t("dmy: the day first")],
          ["mdy", t("mdy: the month first")],
        ]),
      ),
    ),
    submitButton(t("Start")),
  );
  element.addEventListener("change", adapt);
  element.className = "long";
  adapt();
  return element;
}
