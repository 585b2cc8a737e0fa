import { call, request } from "../lib/api.js";
import { el, field, form, input, select, submitButton } from "../lib/dom.js";
import { noticing, notify, showNotice } from "../lib/notice.js";
import { linkWith } from "../lib/settings.js";
import { t } from "../lib/words.js";
import { contentOf, linesOf, numberOf, wordsOf } from "./typed.js";

/** @import { PageContext } from "../lib/types.js" */

export const prizeFields = () => [field(t("pot"), input("pot", { inputmode: "decimal" })), field(t("ladder"), el("textarea", { name: "prize", rows: 3 }))];

/** @param {PageContext} context */
export function newGameForm({ signal }) {
  const kind = select("kind", [["tombola", "Tombola"], ["bingo", "Bingo"], ["minigolf", "Minigolf"]]);
  const rules = select("rules", [["hits", t("rulesHits")], ["holes", t("rulesHoles")], ["club", t("rulesClub")]]);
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
  function adapt() {
    for (const [set, applies] of conditions) set.hidden = set.disabled = !applies();
  }

  /** @param {Record<string, string>} values */
  async function create({ names, players, cards, prize, bag, no_board, holes, rounds, cap, print, ...texts }) {
    if (names && players) return notify(t("namesOrCount"));
    const body = {
      ...texts,
      players: linesOf(names) ?? numberOf(players),
      cards: wordsOf(cards)?.map(numberOf),
      prize: linesOf(prize),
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
      if (print) body.stock ??= await call(`cards?count=${print}&style=${texts.style ?? "tombola"}`, { signal });
      const { content, headers } = await request("games", { body, signal });
      showNotice(headers);
      location.hash = linkWith({ game: JSON.parse(await content.text()).game });
    });
  }

  const element = form(
    create,
    field(t("kind"), kind),
    field(t("gameName"), input("name")),
    field(t("names"), el("textarea", { name: "names", rows: 4 })),
    field(t("playerCount"), count("players", "")),
    field(t("roster"), roster),
    when(
      hasCards,
      when(() => kind.value === "bingo", field(t("style"), select("style", [["bingo", t("styleBingo")], ["uk", t("styleUk")]]))),
      field(t("cardsEach"), input("cards", { placeholder: 1 })),
      field(t("stock"), stock),
      field(t("makeStock"), input("print", { type: "number", min: 1, max: 9000 })),
      field(t("claims"), select("claims", [["", t("claimsNone")], ["late", t("claimsLate")], ["strict", t("claimsStrict")]])),
      field(t("bag"), input("bag", { type: "checkbox" })),
      when(() => kind.value === "tombola", field(t("noBoard"), input("no_board", { type: "checkbox" }))),
      el("details", {}, el("summary", {}, t("moreOptions")), el("fieldset", {},
        prizeFields(),
        when(() => kind.value === "tombola", field(t("boardHolder"), input("board"))),
        field(t("seed"), input("seed")))),
    ),
    when(
      () => !hasCards(),
      field(t("rules"), rules),
      field(t("holes"), count("holes", 18)),
      when(() => rules.value === "club", field(t("rounds"), count("rounds", 1)), field(t("cap"), count("cap", 7)), field(t("season"), input("season")), field(t("scores"), scores)),
    ),
    submitButton(t("start")),
  );
  element.addEventListener("change", adapt);
  element.className = "long";
  adapt();
  return element;
}
