#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/file_note.hpp"
#include "import/player_columns.hpp"
#include "import/scores/dates.hpp"

namespace gamelog::scores {

/// What a request says about how its scorecards are to be read.
struct Reading {
  /// Everything in the file is one match, and a doubtful detail is passed over where `import` finds a fault.
  bool is_one_match = false;
  int cap = 0;
  std::optional<int> holes{};
  std::optional<DateOrder> dates{};
};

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
  /// Unchecked, since what a pick-up scores is for the rules to say.
  std::vector<WrittenTotal> totals{};
  WrittenProfile profile{};
};

/// A game as a file gives it. A text that the file lacks is empty.
struct WrittenMatch {
  std::string file{};
  /// Of its first row.
  RowPlace place{};
  std::string id{};
  std::string date{};
  /// Of the first start, as HH:MM.
  std::string time{};
  std::string course{};
  std::string layout{};
  int holes = 0;
  int rounds = 1;
  /// One for each hole, with 0 for none; or empty.
  std::vector<int> par{};
  RowPlace par_place{};
  std::vector<WrittenCard> cards{};
  /// With any, it cannot become a match.
  std::vector<FileNote> faults{};
  /// What matters only if it does become one.
  std::vector<FileNote> notes{};
  std::string digest{};

  void add_fault(RowPlace at, const Message& cause) { faults.push_back({cause, at, 0, file}); }
  void add_note(RowPlace at, const Message& what) { notes.push_back({what, at, 0, file}); }
};

}  // namespace gamelog::scores
