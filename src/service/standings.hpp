#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/minigolf/season.hpp"
#include "service/service.hpp"

namespace gamelog {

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

}  // namespace gamelog
