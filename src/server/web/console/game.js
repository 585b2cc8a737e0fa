import { call } from "../lib/api.js";
import { button, el, field, fill, form, input, offer, select, submitButton } from "../lib/dom.js";
import { leaderboard, nextUp, scorecards } from "../lib/minigolf_parts.js";
import { noticing } from "../lib/notice.js";
import { languageLinks, oneAtATime } from "../lib/page.js";
import {
  group,
  isRunning,
  outcomeOf,
  redrawn,
  shortList,
  shownIf,
  statusBadge,
  titleOf,
} from "../lib/parts.js";
import { scoring } from "../lib/scoring.js";
import { linkWith } from "../lib/settings.js";
import {
  allNumbers,
  fairness,
  lastCall,
  latestWins,
  openPrize,
  payoutsTable,
  prizesTable,
} from "../lib/tombola_parts.js";
import { t } from "../lib/language.js";
import { calling } from "./calling.js";
import { fileNotes } from "./file_notes.js";
import { prizeFields } from "./new_game.js";
import { downloads, links } from "./sharing.js";
import { checking, prizeEditor, cardsAndPlayers } from "./tombola.js";
import { linesOf } from "./typed.js";

/** @import { LiveGame } from "../lib/live.js" */
/** @import { Game, PageContext, View } from "../lib/types.js" */

/**
 * @param {Game} game
 * @param {PageContext} context
 */
function overview(game, { session }) {
  if (game.kind === "minigolf")
    return [nextUp(game), outcomeOf(game), leaderboard(game), ...scorecards(game)];
  const close =
    game.one_away > 0 && el("p", { class: "hint" }, t("Cards one number away: {}", game.one_away));
  return [
    el("div", { class: "call compact" }, lastCall(game, session), openPrize(game)),
    latestWins(game),
    outcomeOf(game),
    allNumbers(game),
    close,
    prizesTable(game),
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
    fill(shown, overview(game, context));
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
    el(
      "button",
      { type: "button", class: "plain", "aria-label": t("Previous move"), onclick: () => step(-1) },
      "←",
    ),
    el("div", {}, position, slider),
    el(
      "button",
      { type: "button", class: "plain", "aria-label": t("Next move"), onclick: () => step(1) },
      "→",
    ),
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
      offer(player, game.players);
    },
  };
}

/** @param {LiveGame} live */
function rematchForm(live) {
  /** @param {Record<string, string>} values */
  async function rematch({ name, pot, prize, unsold }) {
    const reply = await live.move({
      command: "rematch",
      name,
      pot,
      prize: linesOf(prize),
      unsold: unsold && true,
    });
    if (reply) location.hash = linkWith({ game: reply.game });
  }
  const details = el(
    "details",
    { class: "panel" },
    el("summary", {}, t("Next game, with the same players")),
    form(
      rematch,
      field(t("Name of the game (optional)"), input("name")),
      live.game.kind !== "minigolf" && prizeFields(),
      live.game.stock > 0 && field(t("Take the sold cards back"), input("unsold", { type: "checkbox" })),
      submitButton(t("Rematch")),
    ),
  );
  return {
    node: details,
    update: (/** @type {Game} */ game) => void (details.open ||= !isRunning(game)),
  };
}

/**
 * @param {LiveGame} live
 * @param {PageContext} context
 */
function tombolaControls(live, context) {
  const caller = calling(live, context);
  return {
    play: [caller, checking(live, caller.stopTimer)],
    people: [...cardsAndPlayers(live), prizeEditor(live)],
  };
}

/** @param {LiveGame} live */
function minigolfControls(live) {
  if (live.game.rules !== "club") return { play: [scoring(live)], people: [] };
  const undo = button(
    t("Undo"),
    () => guarded(() => live.move({ command: "undo", if_move: live.game.move })),
    "plain",
  );
  const guarded = oneAtATime([undo]);
  const joining = form(
    ({ name }) => live.move({ command: "join", name }),
    field(t("Name"), input("name", { required: true })),
    submitButton(t("Add player")),
  );
  return { play: [scoring(live), el("div", { class: "actions" }, undo)], people: [joining] };
}

/**
 * @param {LiveGame} live
 * @param {PageContext} context
 */
export function gameConsole(live, context) {
  const isMinigolf = live.game.kind === "minigolf";
  const { play, people } = isMinigolf ? minigolfControls(live) : tombolaControls(live, context);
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
    shownIf(end, isRunning),
    languageLinks(),
  );
  const players = group(
    el("section", { class: "panel stack" }),
    el("h2", {}, isMinigolf ? t("Players") : t("Players and cards")),
    redrawn(el("p", { class: "hint" }), (game) => [shortList(game.players, 40).join(", ")]),
    ...people,
    playerEditor(live),
  );
  const controls = group(el("div", { class: "stack" }), ...play, links(live, context), players);
  const results = group(
    el("div", { class: "stack" }),
    steppableOverview(live, context),
    rematchForm(live),
    downloads(live),
  );
  return group(
    el("div", { class: "wide stack" }),
    header,
    ...fileNotes(live.game.id),
    group(el("div", { class: "columns" }), controls, results),
  );
}
