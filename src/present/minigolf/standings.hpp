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
  std::optional<int> best;
  std::vector<minigolf::SeasonPlace> places;

  JsonText json() const;
};

/// `request` has `season`, and may have `best` and `holes`.
SeasonTable season_table(Service& service, const Field& request);

std::string export_season(const SeasonTable& season, ExportFormat format, const Display& display);

}  // namespace gamelog::present
