#include "app/club/matches.hpp"

#include <set>

#include "core/text.hpp"
#include "games/minigolf/options.hpp"

namespace gamelog::app {

ClubMatches club_matches(Service& service, const Field& season) {
  const std::string wanted = season ? clean_name(season.raw_text(), phrase("the season's name")) : "";
  ClubMatches matches;
  std::set<std::string> others;
  for (const GameSummary& game : service.list()) {
    if (game.rules != "club") continue;
    // A match whose first event is damaged may belong to the season, so opening it must fail aloud.
    if (season && game.kind && loosely(game.season.value_or("")) != loosely(wanted)) {
      if (game.season && !game.voided) others.insert(quote(*game.season));
    } else if (game.voided) {
      matches.voided.push_back(game.id);
    } else {
      const History history = service.open(std::to_string(game.id));
      matches.states.push_back(history.game().state<minigolf::Rules>());
      matches.entries.push_back(history.record().entry);
      if (season && !matches.season) matches.season = game.season;
    }
  }
  if (!season || !matches.states.empty()) return matches;
  if (!matches.voided.empty())
    fail(Code::no_such_season, "every match of the season {} is voided", quote(wanted));
  fail(Code::no_such_season,
       message("no match belongs to the season {}", quote(wanted)) +
           (others.empty() ? message("start a club match with {}", minigolf::options::season)
                           : message("the seasons are {}", some_of(others))));
}

std::vector<minigolf::State> on_course(const ClubMatches& matches, const Field& course) {
  if (!course) return matches.states;
  const std::string wanted = clean_name(course.raw_text(), phrase("the course's name"));
  std::vector<minigolf::State> states;
  std::set<std::string> others;
  for (const minigolf::State& match : matches.states) {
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
