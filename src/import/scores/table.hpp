#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "import/player_columns.hpp"
#include "import/scores/cells.hpp"

namespace gamelog::scores {

enum class Shape : std::uint8_t { row_a_player, row_a_score, row_a_hole };

struct HoleColumn {
  int column;
  std::optional<int> round;
  HoleLabel hole;
};

/// Where a sheet has its scores. A column that it lacks is -1.
struct ScoreTable {
  Shape shape;
  const SheetRow* headings;
  NameColumns names{};
  /// With a row a player.
  std::vector<HoleColumn> holes{};
  int total = -1;
  /// With the other shapes. Without it, the rows are the holes in their order.
  int hole = -1;
  int score = -1;
  int round = -1;
  /// In gamelog's own exports, even a column called "Par" is a player's.
  bool has_only_players = false;
  /// Without titles, notes and repeated headings.
  std::vector<const SheetRow*> rows{};
  /// Titles such as "Round 2", in a table without a column of rounds.
  std::map<const SheetRow*, int> round_titles{};

  /// What the title above the row says; 1 without one.
  int titled_round(const SheetRow& row) const;
};

/// Finds the headings, or supplies them. Throws `bad_file` with what is missing.
ScoreTable find_table(Sheet& sheet);

}  // namespace gamelog::scores
