#include "app/club/matches.hpp"

#include <set>

#include "core/text.hpp"
#include "games/minigolf/options.hpp"

namespace gamelog::app {

std::vector<GameSummary> games_of_season(Service& service, const Field& season) {
  std::vector<GameSummary> games = service.list();
  if (!season) return games;
  const std::string wanted = clean_name(season.raw_text(), phrase("the season's name"));
  std::set<std::string> others;
  for (const GameSummary& game : games) {
    if (game.season && !game.voided) others.insert(quote(*game.season));
  }
  // A match whose first event is damaged may belong to the season, so opening it must fail aloud.
  std::erase_if(games, [&](const GameSummary& game) {
    return game.rules != "club" || (game.kind && loosely(game.season.value_or("")) != loosely(wanted));
  });
  if (!games.empty()) return games;
  fail(Code::no_such_season,
       message("no match belongs to the season {}", quote(wanted)) +
           (others.empty() ? message("start a club match with {}", minigolf::options::season)
                           : message("the seasons are {}", some_of(others))));
}

ClubMatches club_matches(Service& service, const Field& season) {
  ClubMatches matches;
  for (const GameSummary& game : games_of_season(service, season)) {
    if (game.rules != "club") continue;
    if (game.voided) {
      matches.voided.push_back(game.id);
      continue;
    }
    const History history = service.open(std::to_string(game.id));
    matches.states.push_back({history.game().state<minigolf::Rules>(), game.id, history.date()});
    if (season && !matches.season) matches.season = game.season;
  }
  if (season && matches.states.empty())
    fail(Code::no_such_season, "every match of the season {} is voided", quote(trim(season.raw_text())));
  return matches;
}

std::vector<minigolf::Played> on_course(const ClubMatches& matches, const Field& course) {
  if (!course) return matches.states;
  const std::string wanted = clean_name(course.raw_text(), phrase("the course's name"));
  std::vector<minigolf::Played> states;
  std::set<std::string> others;
  for (const minigolf::Played& match : matches.states) {
    const auto& name = match.settings.details.course;
    if (!name) continue;
    if (loosely(*name) == loosely(wanted)) states.push_back(match);
    others.insert(quote(*name));
  }
  if (!states.empty()) return states;
  fail(Code::no_such_game, message("none of these matches was played on {}", quote(wanted)) +
                               (others.empty() ? tip("{} gives a match its course", CommandName{"edit"})
                                               : message("the courses are {}", some_of(others))));
}

}  // namespace gamelog::app
