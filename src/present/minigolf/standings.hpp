#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/minigolf/season.hpp"
#include "present/export.hpp"
#include "service/service.hpp"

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
};

/// `request` has `season`, and may have the other options of `standings`.
SeasonTable season_table(Service& service, const Field& request);

std::string export_season(const SeasonTable& season, ExportFormat format, const Display& display);

}  // namespace gamelog::present
