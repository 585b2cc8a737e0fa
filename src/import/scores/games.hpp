#pragma once

#include <functional>
#include <vector>

#include "import/scores/table.hpp"
#include "import/scores/written_match.hpp"

namespace gamelog::scores {

using GameRows = std::vector<const SheetRow*>;

/// The columns that say which game a row belongs to. One that the table lacks is -1.
class GameColumns {
 public:
  GameColumns(Sheet& sheet, const ScoreTable& table, const Reading& reading);

  /// Whether the column is about the game, and so no player's.
  bool has(int column) const;

  /// Whether the row leaves blank what tells the games apart.
  bool names_no_game(const SheetRow& row) const;

  /// The table's rows, game by game, in the order in which the games begin.
  std::vector<GameRows> games() const;
  /// Whether a player has some hole of some round twice.
  bool has_repeats(const GameRows& rows) const;
  /// How many different ids the rows have.
  int ids() const;

  /// Gives the match its id, date, course and layout.
  void describe(const GameRows& rows, WrittenMatch& match) const;

 private:
  using Key = std::vector<std::string>;
  using ReadValue = std::function<std::string(std::string_view cell)>;

  Key key_of(const SheetRow& row) const;
  bool is_par_row(const SheetRow& row) const;
  int repeats_in(const GameRows& rows) const;
  void split_further(const GameRows& rows, std::vector<GameRows>& games) const;
  void share_out(const GameRows& loose_pars, std::vector<GameRows>& games) const;
  /// The first value that `read` accepts; any other is reported. `is_given` by an option, none is a fault.
  std::string one_value(const GameRows& rows, int column, const ReadValue& read, bool is_given,
                        WrittenMatch& match) const;
  void add_times(const GameRows& rows, WrittenMatch& match) const;
  /// From a line such as "Date: 7 March 2027" above the headings.
  std::string from_title(std::string_view keys, const ReadValue& read, bool is_given,
                         WrittenMatch& match) const;

  Sheet& sheet_;
  const ScoreTable& table_;
  Reading reading_;
  int id_;
  int date_;
  int course_;
  int layout_;
  /// Such as a year or a time of day. They tell games apart only where the others leave a doubt.
  std::vector<int> further_;
  DateReader dates_;
};

}  // namespace gamelog::scores
