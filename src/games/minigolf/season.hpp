#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "games/minigolf/season_names.hpp"

namespace gamelog::minigolf {

enum class PlacedBy : std::uint8_t { average, par };
inline constexpr std::array<std::string_view, 2> placed_by_names{"average", "par"};

struct SeasonPlace {
  std::string player;
  /// All of the player's complete rounds.
  int rounds = 0;
  int best = 0;
  /// The rounds that count for the average, and their sum.
  int counted = 0;
  std::int64_t sum = 0;
  /// The same sum against par, where the standings go by that.
  std::int64_t to_par = 0;
  int place = 0;

  double average() const { return static_cast<double>(sum) / counted; }
  double average_to_par() const { return static_cast<double>(to_par) / counted; }
};

struct SeasonRules {
  /// Count only each player's best rounds.
  std::optional<int> best{};
  std::optional<int> min_rounds{};
  /// Count only rounds of this length. Without it, rounds of different lengths are refused.
  std::optional<int> holes{};
  /// Count only the rounds that were played in it.
  std::optional<std::string> player_class{};
  /// Without it: the average on one course, and par on several.
  std::optional<PlacedBy> by{};
};

struct SeasonStandings {
  PlacedBy by = PlacedBy::average;
  /// Those with too few rounds come after the others.
  std::vector<SeasonPlace> places{};
  /// Those on which a round counted.
  std::vector<Argument> courses{};
};

/// Gives a match's id, for a refusal to name it.
using IdOfMatch = std::function<std::int64_t(const State&)>;

/// From the complete rounds of these club matches.
Result<SeasonStandings> season_standings(Matches matches, const SeasonNames& names, const SeasonRules& rules,
                                         const IdOfMatch& id_of);

}  // namespace gamelog::minigolf
