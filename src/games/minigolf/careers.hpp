#pragma once

#include <map>
#include <string>
#include <vector>

#include "games/minigolf/season_names.hpp"
#include "games/minigolf/tally.hpp"

namespace gamelog::minigolf {

struct Outing {
  const Played* match;
  Tally tally;
  std::vector<FullRound> full_rounds;
};

/// One player's matches, in their order of play, but for those without a score. It points into the matches.
struct Career {
  /// As the first match spells it.
  std::string player;
  std::vector<Outing> outings{};
};

/// Of everyone in these matches, by the key of their name.
std::map<std::string, Career> careers_of(Matches matches, const SeasonNames& names);

/// A full round, and the match that it was played in.
using RoundPlayed = std::pair<const Played*, FullRound>;

/// The lowest on each course, and of each length there.
std::vector<RoundPlayed> best_rounds_of(const Career& career);

}  // namespace gamelog::minigolf
