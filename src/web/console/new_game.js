// Three fields and a button start a game. All else is folded away under them.
import { call, callWithNotice } from "../lib/api.js";
import { submitButton, useForm, valueIn } from "../lib/form.js";
import { usePage } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { noticing, notify } from "../lib/notice.js";
import { consoleLink } from "../lib/settings.js";
import { hint } from "../lib/widgets.js";
import { plural, t } from "../lib/language.js";
import { askingAbout, keepFileNotes } from "./files.js";
import { drawFields, fieldsOf, linesOf, longForm, requestOf } from "./forms.js";
import { Preview, usePreview } from "./preview.js";
import { readySetUps } from "./setups.js";
import { newTerms } from "./tombola/terms.js";

/**
 * "Rossi, Mario" is one name and "Anna, Bruno, Carla" are three, which only the host can tell.
 * @param {string[]} lines
 */
function namesIn(lines) {
  const parts = linesOf(lines.join("\n").replace(/[,;]/g, "\n"));
  const question = t(
    "Are these {} players: {}? If not, each line is one name.",
    parts.length,
    parts.join(" | "),
  );
  return parts.length !== lines.length && confirm(question) ? parts : lines;
}

/**
 * To a host, a club match is a kind of its own.
 * @type {(form: Form) => Field}
 */
const kindField = (form) => ({
  member: "kind",
  label: t("Kind"),
  choices: [
    ["tombola", "Tombola"],
    ["bingo", "Bingo"],
    ["minigolf", t("Minigolf, by turns")],
    ["club", t("Minigolf, a club match")],
  ],
  // Bingo has other prizes.
  onInput: (kind) =>
    form.set(
      [kind, form.values.kind].includes("bingo")
        ? { kind, prize: undefined, prize_order: undefined }
        : { kind },
    ),
});

/**
 * The console can make the printed cards itself, so that a paper night needs no terminal.
 * @type {(stock: Field) => Field}
 */
const printField = ({ section }) => ({
  member: "print",
  label: t("Or make this many cards to print"),
  type: "number",
  section,
  attributes: { min: 1, max: 9000 },
});

/** @param {{players: string[], cards: number, winners: string[], remark?: string}} tried */
const whatWouldFollow = ({ players, cards, winners, remark }) => [
  players.length > 0 &&
    html`<p class="long-list">
      ${plural("{} player: {}", "{} players: {}", players.length, players.join(", "))}
    </p>`,
  cards > 0 && html`<p>${plural("{} card in the stock", "{} cards in the stock", cards)}</p>`,
  winners.length > 0 &&
    html`<h3>${plural("Winner: {1}", "Winners: {1}", winners.length, winners.join(", "))}</h3>`,
  hint(remark),
];

/** @param {{seasons: string[], courses: string[], isFirst: boolean}} props */
export function NewGame({ seasons, courses, isFirst }) {
  const { session, signal } = usePage();
  const form = useForm();
  const { kind = "tombola", style = "bingo", rules: scoring = "hits" } = form.values;
  const rules = kind === "bingo" ? style : kind === "minigolf" ? scoring : kind;
  const ofKind = fieldsOf(rules, "new", {
    ...newTerms(form, rules, session),
    season: { suggestions: seasons },
    course: { suggestions: courses },
  });
  /** @type {Field[]} */
  const fields = [
    kindField(form),
    ...ofKind.flatMap((each) => (each.member === "stock" ? [each, printField(each)] : each)),
    { member: "names", label: t("Players, one name a line"), type: "lines" },
  ];
  const files = fields.flatMap((each) => (each.type === "file" ? valueIn(form, each) : []));
  const hasScores = files.includes(form.values.scores?.[0]);
  const reading = fieldsOf(rules, "files", { ...askingAbout(files, hasScores), existing: hasScores });
  const { names, print, ...entered } = requestOf(form, [...fields, ...reading]);
  const ofGame = kind === "club" ? { kind: "minigolf", rules } : { kind };
  const preview = usePreview("games", form, { players: names, ...entered, ...ofGame });

  async function create() {
    if (names && entered.players) return notify(t("Give either names or a number of players."));
    const body = await preview.body();
    if (names) body.players = namesIn(names);
    if (print) body.stock ??= await call(`cards?count=${print}&style=${rules}`, { signal });
    const { reply, notice } = await callWithNotice("games", { body, signal, isLong: files.length > 0 });
    notify(notice);
    keepFileNotes(reply.game, reply.warnings ?? []);
    location.hash = consoleLink({ game: reply.game });
  }
  const shown = html`<${Preview}
    preview=${preview}
    form=${form}
    folded=${[entered.stock]}
    outcome=${whatWouldFollow}
  />`;
  return [
    isFirst && readySetUps(form),
    longForm(
      form,
      () => noticing(create),
      fields,
      drawFields(form, reading),
      shown,
      submitButton(t("Start")),
    ),
  ];
}
