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
  /// Everything in the file is one match.
  bool is_one_match = false;
  int cap = 0;
  std::optional<int> holes{};
  std::optional<DateOrder> dates{};
  /// An option takes the place of the file's, which then need not be sound.
  bool has_date = false;
  bool has_course = false;
};

struct WrittenScore {
  int round;
  /// From 1, in the order of play.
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
  /// Such a card is withdrawn too.
  bool disqualified = false;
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
  /// Local, where the file gives a time zone. The time is that of the first start, as HH:MM.
  std::string date{};
  std::string time{};
  /// The same as the file has them, for the digest.
  std::string date_as_written{};
  std::string time_as_written{};
  std::string course{};
  std::string layout{};
  int holes = 0;
  /// What the course calls them, if those are rising numbers.
  std::vector<int> hole_numbers{};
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

  int number_of(int hole) const { return hole > std::ssize(hole_numbers) ? hole : hole_numbers[hole - 1]; }
  std::string course_with_layout() const {
    if (course.empty() || layout.empty()) return course + layout;
    return layout == course ? course : course + " (" + layout + ")";
  }

  void add_fault(RowPlace at, const Message& cause) { faults.push_back({cause, at, 0, file}); }
  void add_note(RowPlace at, const Message& what) { notes.push_back({what, at, 0, file}); }
};

}  // namespace gamelog::scores
