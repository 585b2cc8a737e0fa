#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/minigolf/season_names.hpp"

// A course is known only by the matches that were played on it.
namespace gamelog::minigolf {

/// Neither shortened, nor read from a file that leaves holes out.
inline bool has_all_holes_open(const State& match) {
  return !match.is_short() && match.planned.hole_numbers.empty();
}

struct CourseRecord {
  int total;
  std::string holder;
  const Played* match;
};

/// It points into the matches.
struct Course {
  /// As its first match spells it.
  std::string name;
  /// In their order of play.
  std::vector<const Played*> matches{};
  /// The last with all its holes open, which says how many there are, and their par.
  const Played* model = nullptr;
  /// The lowest full round of that length. Whoever played it first holds it.
  std::optional<CourseRecord> record{};
};

/// In the order of their names.
std::vector<Course> courses_of(Matches matches);

}  // namespace gamelog::minigolf
