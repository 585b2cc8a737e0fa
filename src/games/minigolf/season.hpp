#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "games/minigolf/state.hpp"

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

/// The complete rounds of some club matches. Names that differ only in case are one player.
class Season {
 public:
  void add(const State& match);

  /// By average round, or by that of each player's `best` ones. `holes` keeps only rounds of that length;
  /// without it, rounds of different lengths are refused.
  Result<std::vector<SeasonPlace>> standings(std::optional<int> best, std::optional<int> holes) const;

 private:
  struct Member {
    std::string name;
    /// The totals of complete rounds, by their number of holes.
    std::map<int, std::vector<int>> totals{};
  };

  std::map<std::string, Member> members_;
};

}  // namespace gamelog::minigolf
