// The host's console: all games with a form for a new one, one game's steps, a season, or an import.
import { call, Refusal } from "../lib/api.js";
import { html } from "../lib/html.js";
import { showLive } from "../lib/live.js";
import { runPage } from "../lib/page.js";
import { fragment } from "../lib/settings.js";
import { t } from "../lib/language.js";
import { loadForms } from "./forms.js";
import { GameConsole } from "./game.js";
import { damagedHome, Home } from "./home.js";
import { watchServer } from "./hosting.js";
import { ImportPage } from "./minigolf/import.js";
import { SeasonPage } from "./minigolf/season.js";

runPage(
  async (context) => {
    const { signal, show } = context;
    const [id, season, view] = ["game", "season", "view"].map((name) => fragment().get(name));
    watchServer(signal);
    if (id) return showLive(`games/${encodeURIComponent(id)}`, context, GameConsole);
    if (view === "import")
      return show(t("Import matches from files"), () => html`<${ImportPage} season=${season} />`);
    const games = await call("games", { signal }).catch((error) => {
      if (error instanceof Refusal && error.code === "damaged_log") return error;
      throw error;
    });
    if (games instanceof Refusal) show("gamelog", () => damagedHome(games.message));
    else if (season)
      show(t("Season {}", season), () => html`<${SeasonPage} season=${season} games=${games} />`);
    else show("gamelog", () => html`<${Home} atFirst=${games} />`);
  },
  "host",
  loadForms,
);
