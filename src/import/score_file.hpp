#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gamelog {

struct WrittenScore {
  int round;
  int hole;
  /// Nothing for a pick-up.
  std::optional<int> strokes;
  /// Where it stands in the file, as in "line 3".
  std::string place;
};

struct WrittenTotal {
  /// Nothing for the total of the whole card.
  std::optional<int> round;
  int total;
  std::string place;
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
