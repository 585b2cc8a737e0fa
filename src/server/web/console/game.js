import { call } from "../lib/api.js";
import {
  arrow,
  button,
  el,
  field,
  fill,
  form,
  input,
  offer,
  refill,
  select,
  submitButton,
} from "../lib/dom.js";
import { leaderboard, nextUp, scorecards } from "../lib/minigolf_parts.js";
import { noticing } from "../lib/notice.js";
import { languageLinks, oneAtATime } from "../lib/page.js";
import { group, isRunning, outcomeOf, redrawn, statusBadge, titleOf } from "../lib/parts.js";
import { scoring } from "../lib/scoring.js";
import { linkWith } from "../lib/settings.js";
import {
  allNumbers,
  fairness,
  lastCall,
  latestWins,
  openPrize,
  payoutsTable,
  prizeList,
} from "../lib/tombola_parts.js";
import { t } from "../lib/language.js";
import { calling } from "./calling.js";
import { fileNotes } from "./file_notes.js";
import { prizeForm } from "./prize_form.js";
import { downloads, links } from "./sharing.js";
import { checking, prizeEditor, cardsAndPlayers } from "./tombola.js";
import { undoControl } from "./undo.js";

/** @import { LiveGame } from "../lib/live.js" */
/** @import { Game, PageContext, View } from "../lib/types.js" */

/**
 * @param {Game} game
 * @param {PageContext} context
 * @param {boolean} isPast
 */
function overview(game, { session }, isPast) {
  if (game.kind === "minigolf")
    return [nextUp(game), outcomeOf(game), leaderboard(game), ...scorecards(game)];
  const close =
    game.one_away > 0 && el("p", { class: "hint" }, t("Cards one number away: {}", game.one_away));
  return [
    isPast && el("div", { class: "call compact" }, lastCall(game, session), openPrize(game)),
    latestWins(game),
    outcomeOf(game),
    allNumbers(game),
    close,
    prizeList(game),
    payoutsTable(game),
    fairness(game),
  ];
}

/**
 * The game as it stands; or once it is over, as it stood at any move.
 * @param {LiveGame} live
 * @param {PageContext} context
 * @returns {View}
 */
function steppableOverview(live, context) {
  const shown = el("div", { class: "stack" });
  const slider = input("move", { type: "range", min: 1, "aria-label": t("Step through the game") });
  const position = el("output");
  /** @param {Game} game */
  function show(game) {
    fill(position, t("Move {} of {}", game.move, live.game.move));
    refill(shown, overview(game, context, game.move < live.game.move));
  }
  /** @param {number} by */
  async function step(by) {
    slider.valueAsNumber += by;
    const past = await noticing(() =>
      call(`${live.path}?at=${slider.value}&without=cards`, { signal: context.signal }),
    );
    if (past?.move === slider.valueAsNumber) show(past);
  }
  slider.oninput = () => step(0);
  const stepper = el(
    "div",
    { class: "stepper" },
    arrow("←", t("Previous move"), () => step(-1)),
    el("div", {}, position, slider),
    arrow("→", t("Next move"), () => step(1)),
  );
  return {
    node: el("section", { class: "panel stack overview" }, stepper, shown),
    update(game) {
      stepper.hidden = isRunning(game);
      slider.max = `${game.move}`;
      slider.value = slider.max;
      show(game);
    },
  };
}

/**
 * @param {LiveGame} live
 * @returns {View}
 */
function playerEditor(live) {
  const isClub = live.game.rules === "club";
  const player = select("player", []);
  player.required = true;
  /** @type {Record<string, (name: string | undefined) => object>} */
  const moves = {
    rename: (name) => ({ command: "rename", name: name ?? "" }),
    withdraw: () => ({ command: "withdraw" }),
    back: () => ({ command: "withdraw", cancel: true }),
  };
  const node = form(
    (values, pressed) => live.move({ ...moves[pressed](values.name), player: values.player }),
    field(t("Player"), player),
    field(t("New name"), input("name")),
    [
      ["rename", t("Rename")],
      ...(isClub
        ? [
            ["withdraw", t("Withdraw")],
            ["back", t("Bring back")],
          ]
        : []),
    ].map(([value, label]) => el("button", { value, class: "plain" }, label)),
  );
  return {
    node,
    update(game) {
      node.hidden = game.players.length === 0;
      // The blank is what the form goes back to, so that a second press finds nobody chosen.
      offer(player, ["", ...game.players]);
    },
  };
}

/**
 * @param {LiveGame} live
 * @param {PageContext} context
 * @returns {View}
 */
function rematchForm(live, { session }) {
  const prizes = live.game.kind !== "minigolf" ? prizeForm(session) : undefined;
  /** @param {Record<string, string>} values */
  async function rematch({ name, unsold }) {
    const next = live.game.next_game;
    if (next && !confirm(t("“{}” already follows this game. Start another one too?", titleOf(next)))) return;
    const reply = await live.move({ command: "rematch", name, ...prizes?.changes(), unsold: unsold && true });
    if (reply) location.hash = linkWith({ game: reply.game });
  }
  const onward = el("p");
  const details = el(
    "details",
    { class: "panel" },
    el("summary", {}, t("Next game, with the same players")),
    onward,
    form(
      rematch,
      field(t("Name of the game (optional)"), input("name")),
      prizes && [
        prizes.potField,
        el("details", { class: "whole" }, el("summary", {}, t("The prizes and their values")), prizes.list),
      ],
      live.game.stock > 0 && field(t("Take the sold cards back"), input("unsold", { type: "checkbox" })),
      submitButton(t("Rematch")),
    ),
  );
  return {
    node: details,
    update(game) {
      const next = game.next_game;
      details.open ||= !isRunning(game) || next !== null;
      refill(
        onward,
        next && el("a", { href: linkWith({ game: next.id }) }, t("Go on to “{}”", titleOf(next))),
      );
      prizes?.follow(game);
    },
  };
}

/**
 * @param {LiveGame} live
 * @param {PageContext} context
 */
function tombolaControls(live, context) {
  const caller = calling(live, context);
  return {
    play: [caller, checking(live, caller)],
    people: [...cardsAndPlayers(live), prizeEditor(live, context.session)],
  };
}

/**
 * @param {LiveGame} live
 * @param {PageContext} context
 */
function minigolfControls(live, { signal }) {
  const undo = undoControl(live, (takeBack) => guarded(takeBack));
  const guarded = oneAtATime([undo.button]);
  const play = [scoring(live, signal, { hasOwnUndo: true }), undo];
  if (live.game.rules !== "club") return { play, people: [] };
  const joining = form(
    ({ name }) => live.move({ command: "join", name }),
    field(t("Name"), input("name", { required: true })),
    submitButton(t("Add player")),
  );
  return { play, people: [joining] };
}

/**
 * @param {LiveGame} live
 * @param {PageContext} context
 */
export function gameConsole(live, context) {
  const isMinigolf = live.game.kind === "minigolf";
  const { play, people } = isMinigolf ? minigolfControls(live, context) : tombolaControls(live, context);
  const end = button(
    t("End game"),
    () => confirm(t("End this game early, without a winner?")) && live.move({ command: "end" }),
    "plain",
  );
  const header = group(
    el("header", { class: "top" }),
    el("a", { href: linkWith({ game: null }) }, `← ${t("All games")}`),
    el("h1", {}, titleOf(live.game)),
    redrawn(el("span"), (game) => [statusBadge(game)]),
    { node: end, update: (game) => void (end.disabled = !isRunning(game)) },
    languageLinks(),
  );
  const players = group(
    el("section", { class: "panel stack" }),
    el("h2", {}, isMinigolf ? t("Players") : t("Players and cards")),
    redrawn(el("p", { class: "hint long-list" }), (game) => [game.players.join(", ")]),
    ...people,
    playerEditor(live),
  );
  const controls = group(el("div", { class: "stack" }), ...play, links(live, context), players);
  const results = group(
    el("div", { class: "stack" }),
    steppableOverview(live, context),
    rematchForm(live, context),
    downloads(live),
  );
  return group(
    el("div", { class: "wide stack" }),
    header,
    ...fileNotes(live.game.id),
    group(el("div", { class: "columns" }), controls, results),
  );
}
