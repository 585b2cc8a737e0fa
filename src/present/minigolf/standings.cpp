#include "present/minigolf/standings.hpp"

#include <set>

#include "core/text.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/options.hpp"
#include "language/phrases.hpp"

namespace gamelog::present {

JsonText SeasonTable::json() const {
  return JsonText::list(places, [](const minigolf::SeasonPlace& entry) {
    return JsonObject{{"player", entry.player},
                      {"rounds", entry.rounds},
                      {"best", entry.best},
                      {"average", entry.average()},
                      {"place", entry.place}};
  });
}

SeasonTable season_table(Service& service, const Field& request) {
  const std::string wanted =
      clean_name(request[minigolf::options::standings_season].raw_text(), "the season's name");
  SeasonTable table;
  std::optional<int> holes;
  if (request[minigolf::options::best]) table.best = request[minigolf::options::best].integer(1);
  if (request[minigolf::options::round_length])
    holes = request[minigolf::options::round_length].count(1, limits::holes);

  minigolf::Season season;
  std::set<std::string> others;
  for (const GameSummary& game : service.list()) {
    // A match whose first event is damaged may belong to the season, so opening it must fail aloud.
    if (!game.kind && game.rules == "club") service.open(std::to_string(game.id));
    if (!game.season) continue;
    if (fold_case(*game.season) != fold_case(wanted)) {
      others.insert(quote(*game.season));
      continue;
    }
    const History history = service.open(std::to_string(game.id), "score");
    season.add(history.game().state<minigolf::Rules>());
    if (++table.matches == 1) table.season = *game.season;
  }
  if (table.matches == 0) {
    fail(Code::no_such_season, "no match belongs to the season {}; {}", quote(wanted),
         others.empty() ? "start one with `gamelog new minigolf --rules club --season NAME`"
                        : "there are " + join(others, ", "));
  }
  table.places = season.standings(table.best, holes).or_throw();
  return table;
}

std::string export_season(const SeasonTable& season, ExportFormat format, const Display& display) {
  if (format == ExportFormat::json) return season.json().text() + '\n';
  Table table{{"place", "player", "rounds", "best", "average"}};
  for (const minigolf::SeasonPlace& entry : season.places) {
    const Hundredths average{((200 * entry.sum) + entry.counted) / (2 * std::int64_t{entry.counted})};
    table.rows.push_back({entry.place, entry.player, entry.rounds, entry.best, average});
  }
  if (format == ExportFormat::csv) return csv_table(table);
  table.header = {display(say::place), display(say::player), display(say::rounds), display(say::best),
                  display(say::average)};
  return export_report({.title = display(say::standings_title, season.season),
                        .summary = {display(season.best ? say::by_best : say::by_average, season.matches,
                                            season.best.value_or(0))},
                        .sections = {{display(say::leaderboard), table}}},
                       format, display);
}

}  // namespace gamelog::present
