// Three fields and a button start a game. All else is folded away under them.
import { request } from "../lib/api.js";
import { el, field, form, input, select, submitButton } from "../lib/dom.js";
import { noticing, notify, showNotice } from "../lib/notice.js";
import { consoleLink } from "../lib/settings.js";
import { t } from "../lib/language.js";
import { chosenFiles, conditions, countInput, readingFields } from "./fields.js";
import { keepFileNotes } from "./file_notes.js";
import { folded } from "./layout.js";
import { minigolfSetup } from "./minigolf/setup.js";
import { tombolaSetup } from "./tombola/setup.js";
import { contentOf, linesOf, numberOf } from "./typed.js";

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

/**
 * @param {PageContext} context
 * @param {string[]} seasons
 */
export function newGameForm(context, seasons) {
  const kind = select("kind", [
    ["tombola", "Tombola"],
    ["bingo", "Bingo"],
    ["minigolf", t("Minigolf, by turns")],
    ["club", t("Minigolf, a club match")],
  ]);
  const { when, adapt } = conditions();
  const hasCards = () => ["tombola", "bingo"].includes(kind.value);
  const [tombola, minigolf] = [tombolaSetup(kind, when, context), minigolfSetup(kind, when, seasons)];
  const roster = input("roster", { type: "file" });

  /** @param {Record<string, string>} values */
  async function create({ names, players, ...others }) {
    if (names && players) return notify(t("Give either names or a number of players."));
    await noticing(async () => {
      const body = {
        players: namesIn(names) ?? numberOf(players),
        roster: await contentOf(chosenFiles(roster)[0]),
        ...(await (hasCards() ? tombola : minigolf).requestOf(others)),
      };
      const { content, headers } = await request("games", { body, signal: context.signal });
      showNotice(headers);
      const { game, warnings = [] } = JSON.parse(await content.text());
      keepFileNotes(game, warnings);
      location.hash = consoleLink({ game });
    });
  }

  const element = form(
    create,
    field(t("Kind"), kind),
    field(t("Name of the game (optional)"), input("name")),
    field(t("Players, one name a line"), el("textarea", { name: "names", rows: 3 })),
    folded(
      t("Many players"),
      el(
        "fieldset",
        {},
        field(t("Or just their number"), countInput("players")),
        field(t("Or a file of names"), roster),
      ),
    ).node,
    when(hasCards, tombola.fields),
    when(() => !hasCards(), minigolf.fields),
    readingFields(when, [roster, tombola.stock, minigolf.scores], minigolf.scores),
    submitButton(t("Start")),
  );
  element.addEventListener("change", adapt);
  element.className = "long";
  adapt();
  return element;
}
