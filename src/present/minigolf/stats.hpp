#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/json.hpp"
#include "documents/report/report.hpp"
#include "games/minigolf/careers.hpp"
#include "games/minigolf/hole_stats.hpp"

namespace gamelog::present {

/// How each hole has been played.
struct SeasonHoles {
  /// These two are there if only one season or player counts.
  std::optional<std::string> season;
  std::optional<minigolf::Career> career;
  int matches = 0;
  std::vector<minigolf::CourseStats> courses;

  Json json() const;
  Table table() const;
  Report report(const Display& display) const;
};

}  // namespace gamelog::present
