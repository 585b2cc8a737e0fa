#include "games/minigolf/careers.hpp"

#include "core/text.hpp"
#include "games/minigolf/results.hpp"

namespace gamelog::minigolf {

std::map<std::string, Career> careers_of(Matches matches, const SeasonNames& names) {
  std::map<std::string, Career> careers;
  for (const Played& match : matches) {
    for (const std::string& name : match.players.names())
      careers.try_emplace(names.key_of(name), Career{name});
  }
  for (const Played* match : in_order_of_play(matches)) {
    for (const Tally& tally : leaderboard_of(*match)) {
      if (tally.holes_played == 0) continue;
      careers.at(names.key_of(match->players.name(tally.player)))
          .outings.push_back({match, tally, full_rounds_of(*match, tally.player)});
    }
  }
  return careers;
}

std::vector<RoundPlayed> best_rounds_of(const Career& career) {
  std::map<std::pair<std::string, int>, RoundPlayed> by_course;
  for (const auto& [match, tally, rounds] : career.outings) {
    const std::pair course(loosely(match->settings.details.course.value_or("")), match->settings.holes);
    for (const FullRound& round : rounds) {
      RoundPlayed& best = by_course.try_emplace(course, match, round).first->second;
      if (round.total < best.second.total) best = {match, round};
    }
  }
  std::vector<RoundPlayed> best;
  for (const auto& [course, round] : by_course) best.push_back(round);
  return best;
}

}  // namespace gamelog::minigolf
