#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/minigolf/season_names.hpp"

namespace gamelog::minigolf {

struct HoleStats {
  int hole = 0;
  int played = 0;
  /// A pick-up counts as the cap.
  std::int64_t strokes = 0;
  int aces = 0;

  double average() const { return static_cast<double>(strokes) / played; }
};

struct CourseStats {
  /// Empty for the matches that name none.
  std::optional<std::string> course{};
  /// Only the holes that have a score.
  std::vector<HoleStats> holes{};
};

/// Of every score in these club matches, or of one player's. The courses are in the order of their names.
std::vector<CourseStats> hole_stats(Matches matches, const SeasonNames& names,
                                    const std::optional<std::string>& player);

}  // namespace gamelog::minigolf
