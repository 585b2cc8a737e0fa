// The page behind a room, watch or scorer link: the board on a wide screen, and a player's view on a phone.
import { call } from "../lib/api.js";
import { useAnswer, useGame } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { showLive } from "../lib/live.js";
import { runPage } from "../lib/page.js";
import { fragment } from "../lib/settings.js";
import { TombolaPhone } from "./phone.js";

/** @type {Promise<unknown> | undefined} */
let boardStyle;

/** @param {string} href */
const loadStyle = (href) =>
  new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    ),
  );

/**
 * A hall of guests shares one Wi-Fi, so every view but theirs is fetched only by those who need it.
 * @type {(isMinigolf: boolean, scores: boolean) => Promise<{View: import("preact").ComponentType<any>}>}
 */
async function viewFor(isMinigolf, scores) {
  const fitsBoard = matchMedia("(min-width: 1000px) and (orientation: landscape)").matches;
  const isBoard = (fragment().get("view") ?? (fitsBoard && !scores ? "board" : "phone")) === "board";
  if (!isBoard)
    return { View: isMinigolf ? (await import("./minigolf_phone.js")).MinigolfPhone : TombolaPhone };
  const [boards] = await Promise.all([import("./board.js"), (boardStyle ??= loadStyle("/style/board.css"))]);
  return { View: isMinigolf ? boards.MinigolfBoard : boards.TombolaBoard };
}

function Room() {
  const { game, session } = useGame();
  const isMinigolf = game.kind === "minigolf";
  const scores = isMinigolf && ["scorer", "host"].includes(session.role);
  // A browser does not fetch a module again once that has failed, so the page starts over when the server is back.
  const startOver = () => call("session").then(() => location.reload());
  const chosen = useAnswer(() => viewFor(isMinigolf, scores).catch(startOver), []);
  return chosen ? html`<${chosen.View} scores=${scores} />` : null;
}

runPage((context) => {
  const game = fragment().get("game");
  const followsRoom = context.session.role === "room" && !game;
  return showLive(followsRoom ? "room" : `games/${encodeURIComponent(game ?? "0")}`, context, Room);
});
