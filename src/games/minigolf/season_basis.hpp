#pragma once

#include "games/minigolf/season.hpp"
#include "games/minigolf/tally.hpp"

// What a season's standings can go by.
namespace gamelog::minigolf {

bool is_in_class(const State& match, PlayerNumber player, const SeasonRules& rules);
inline bool has_length(const State& match, const SeasonRules& rules) {
  return rules.holes.value_or(match.planned.holes) == match.planned.holes;
}

std::vector<FullRound> rounds_that_count(const State& match, PlayerNumber player, const SeasonRules& rules);

/// Standings without places. Refuses where the matches cannot be compared in that way.
Result<SeasonStandings> basis_of_standings(Matches matches, const SeasonRules& rules);

}  // namespace gamelog::minigolf
