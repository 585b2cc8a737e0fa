#pragma once

#include <optional>
#include <string>

#include "core/json.hpp"
#include "documents/report/report.hpp"
#include "games/minigolf/season.hpp"

namespace gamelog::present {

struct SeasonTable {
  /// As its first match spells it.
  std::string season;
  int matches = 0;
  /// As its first match spells it, if only one counts.
  std::optional<std::string> course{};
  minigolf::SeasonRules rules{};
  minigolf::SeasonStandings standings{};

  /// Nothing unless the averages are of strokes on different courses.
  std::optional<Message> caveat() const;
  Json json() const;
  Table table() const;
  Report report(const Display& display) const;
};

}  // namespace gamelog::present
