#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/scores/games.hpp"

// A game's cells, sorted by whom they are listed under, whatever the table's shape. None is judged yet.
namespace gamelog::scores {

struct CellAt {
  const SheetRow* row;
  int column;

  std::string_view text() const { return row->cell(column); }
};

struct Mark {
  int round;
  HoleLabel hole;
  CellAt cell;
};

struct StatedTotal {
  std::optional<int> round;
  CellAt cell;
};

/// A player's, or one that only looks so, such as "Par" or "Best".
struct ListedCard {
  std::string label;
  /// Those that bear its label: the headings, if it is a column.
  std::vector<const SheetRow*> rows{};
  /// -1 unless it is a column.
  int column = -1;
  std::vector<Mark> marks{};
  std::vector<StatedTotal> totals{};
  std::vector<std::pair<std::string_view, CellAt>> profile{};
  std::vector<StatedTotal> nets{};
  bool is_withdrawn = false;
  bool is_disqualified = false;
};

/// A row that fits nowhere becomes a fault of the match.
std::vector<ListedCard> list_cards(Sheet& sheet, const ScoreTable& table, const GameColumns& game_columns,
                                   const GameRows& rows, WrittenMatch& match);

void pass_over(Sheet& sheet, const ListedCard& card, const Message& reason);

}  // namespace gamelog::scores
