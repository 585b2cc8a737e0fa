// The host's console: all games with a form for a new one, one game's steps, a season, or an import.
import { Refusal } from "../lib/api.js";
import { fill } from "../lib/dom.js";
import { showLive } from "../lib/live.js";
import { runPage } from "../lib/page.js";
import { fragment } from "../lib/settings.js";
import { t } from "../lib/language.js";
import { gameConsole } from "./game.js";
import { homePage } from "./home.js";
import { importPage } from "./minigolf/import.js";
import { seasonPage } from "./minigolf/season.js";

runPage(async (main, context) => {
  if (context.session.role !== "host")
    throw new Refusal({ code: "forbidden", message: t("This link does not allow that.") });
  const [id, season] = [fragment().get("game"), fragment().get("season")];
  if (id)
    return showLive(main, `games/${encodeURIComponent(id)}`, context.signal, (live, signal) =>
      gameConsole(live, { ...context, signal }),
    );
  if (fragment().get("view") === "import") fill(main, importPage(season ?? "", context));
  else fill(main, await (season ? seasonPage(season, context) : homePage(context)));
  scrollTo(0, 0);
});
