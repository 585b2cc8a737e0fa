#include "present/minigolf/standings.hpp"

#include <set>

#include "core/text.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/options.hpp"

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
      clean_name(request[minigolf::options::standings_season].raw_text(), phrase("the season's name"));
  SeasonTable table;
  std::optional<int> holes;
  if (request[minigolf::options::best]) table.best = request[minigolf::options::best].integer(1);
  if (request[minigolf::options::round_length])
    holes = request[minigolf::options::round_length].count(1, limits::holes);

  minigolf::Season season;
  std::set<std::string> others;
  bool some_are_voided = false;
  for (const GameSummary& game : service.list()) {
    some_are_voided =
        some_are_voided || (game.voided && fold_case(game.season.value_or("")) == fold_case(wanted));
    if (game.voided) continue;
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
  if (table.matches == 0 && some_are_voided)
    fail(Code::no_such_season, "every match of the season {} is voided", quote(wanted));
  if (table.matches == 0) {
    fail(Code::no_such_season,
         message("no match belongs to the season {}", quote(wanted)) +
             (others.empty() ? message("start a club match with {}", minigolf::options::season)
                             : message("the seasons are {}", join(others, ", "))));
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
  table.header = {display.say("Place"), display.say("Player"), display.say("Rounds"), display.say("Best"),
                  display.say("Average")};
  return export_report(
      {.title = display.say("Standings: {}", season.season),
       .summary = {season.best
                       ? display.say(plural("Matches: {1}. By each player's best round.",
                                            "Matches: {1}. By the average of each player's best {0} rounds; "
                                            "players with fewer come last.",
                                            *season.best, season.matches))
                       : display.say("Matches: {}. By the average of all complete rounds.", season.matches)},
       .sections = {{display.say("Leaderboard"), table}}},
      format, display);
}

}  // namespace gamelog::present
