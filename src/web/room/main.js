// The page behind a room, watch or scorer link: the board on a wide screen, and a player's view on a phone.
import { showLive } from "../lib/live.js";
import { runPage } from "../lib/page.js";
import { fragment } from "../lib/settings.js";
import { board } from "./board.js";
import { phone } from "./phone.js";
import { withSuspense } from "./suspense.js";

runPage((main, { session, signal }) => {
  const game = fragment().get("game");
  const source = session.role === "room" && !game ? "room" : `games/${encodeURIComponent(game ?? "0")}`;
  return showLive(main, source, signal, (live, life) => {
    const context = { session, signal: life };
    const scores = ["scorer", "host"].includes(session.role) && live.game.kind === "minigolf";
    const fitsBoard = matchMedia("(min-width: 1000px) and (orientation: landscape)").matches;
    const view = fragment().get("view") ?? (fitsBoard && !scores ? "board" : "phone");
    document.body.className = view === "board" ? "projected" : "";
    const shown = view === "board" ? board(live.game, context) : phone(live, context, scores);
    return live.game.kind === "minigolf" ? shown : withSuspense(shown, life);
  });
});
