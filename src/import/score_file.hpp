#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/file_place.hpp"

namespace gamelog {

struct WrittenScore {
  int round;
  int hole;
  /// Nothing for a pick-up.
  std::optional<int> strokes;
  RowPlace place;
};

struct WrittenTotal {
  /// Nothing for the total of the whole card.
  std::optional<int> round;
  int total;
  RowPlace place;
};

struct WrittenCard {
  std::string name;
  bool withdrawn = false;
  std::vector<WrittenScore> scores{};
  std::vector<WrittenTotal> totals{};
};

struct ScoreFile {
  int holes = 0;
  int rounds = 1;
  std::vector<WrittenCard> cards{};
};

/// Reads a scorecard with a player, a hole or a single score in each row, as CSV or JSON.
/// Totals are passed on unchecked, since what a pick-up scores is for the rules to say.
ScoreFile read_score_file(std::string_view bytes);

}  // namespace gamelog
