#include "service/standings.hpp"

#include <set>

#include "core/text.hpp"
#include "games/minigolf/limits.hpp"

namespace gamelog {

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
  const std::string wanted = clean_name(request["season"].raw_text(), "the season's name");
  SeasonTable table;
  std::optional<int> holes;
  if (request["best"]) table.best = request["best"].integer(1);
  if (request["holes"]) holes = request["holes"].count(1, limits::holes);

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
    season.add(*history.game().state_if<minigolf::State>());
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

}  // namespace gamelog
