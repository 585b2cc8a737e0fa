// The page behind a watch or scorer link: the board on a wide screen, and a player's view on a phone.
import { showLive } from "../lib/live.js";
import { runPage } from "../lib/page.js";
import { fragment } from "../lib/settings.js";
import { board } from "./board.js";
import { phone } from "./phone.js";

runPage((main, context) =>
  showLive(main, fragment().get("game") ?? "", context.signal, (live) => {
    const scores = context.session.role !== "watch" && live.game.kind === "minigolf";
    const fitsBoard = matchMedia("(min-width: 1000px) and (orientation: landscape)").matches;
    const view = fragment().get("view") ?? (fitsBoard && !scores ? "board" : "phone");
    document.body.className = view === "board" ? "projected" : "";
    return view === "board" ? board(live.game, context) : phone(live, context, scores);
  }),
);
