#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "games/minigolf/name_book.hpp"

namespace gamelog::minigolf {

struct SeasonPlace {
  std::string player;
  /// All of the player's complete rounds.
  int rounds = 0;
  int best = 0;
  /// The rounds that count for the average, and their sum.
  int counted = 0;
  std::int64_t sum = 0;
  int place = 0;

  double average() const { return static_cast<double>(sum) / counted; }
};

struct SeasonRules {
  /// Count only each player's best rounds.
  std::optional<int> best{};
  std::optional<int> min_rounds{};
  /// Count only rounds of this length. Without it, rounds of different lengths are refused.
  std::optional<int> holes{};
  /// Count only the rounds that were played in it.
  std::optional<std::string> player_class{};
};

struct SeasonStandings {
  /// By average round; those with too few rounds come after the others.
  std::vector<SeasonPlace> places{};
  /// The named ones on which a round counted.
  std::vector<std::string> courses{};
};

/// From the complete rounds of these club matches.
Result<SeasonStandings> season_standings(Matches matches, const NameBook& names, const SeasonRules& rules);

}  // namespace gamelog::minigolf
