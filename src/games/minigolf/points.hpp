#pragma once

#include <cmath>
#include <vector>

#include "core/json.hpp"
#include "games/minigolf/results.hpp"

// The points that a finished match awards. Any other match awards none, and these lists are then empty.
namespace gamelog::minigolf {

struct Earned {
  /// Its index among the players or teams that were given.
  std::size_t entry;
  /// In the table that gives the points.
  int place = 0;
  Award award{};
  bool is_win = false;
};

/// As if these players of the leaderboard, with its places, had been the whole field.
std::vector<Earned> points_among(const State& match, const std::vector<Tally>& tallies,
                                 bool is_a_class = false);

std::vector<Earned> points_among(const State& match, const std::vector<TeamPlace>& teams);

/// Sums of thirds and sevenths are equal if these are.
inline std::int64_t millionths(double points) { return std::llround(points * 1e6); }

/// A whole number has no decimals.
Json points_json(double points);

}  // namespace gamelog::minigolf
