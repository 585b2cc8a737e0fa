#pragma once

#include "games/minigolf/events.hpp"
#include "import/dates.hpp"
#include "import/file_reader.hpp"

// Scorecards, as CSV, JSON or a workbook, with a player, a hole or a single score in each row.
namespace gamelog::scores {

using minigolf::Exit;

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
  /// Its round has no holes.
  bool stands_alone = false;
};

struct WrittenCard {
  std::string name;
  std::optional<Exit> exit{};
  std::vector<WrittenScore> scores{};
  /// Unchecked, since what a pick-up scores is for the rules to say.
  std::vector<WrittenTotal> totals{};
  WrittenProfile profile{};

  int rounds_without_holes() const {
    return static_cast<int>(std::ranges::count_if(totals, &WrittenTotal::stands_alone));
  }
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
  /// 0 where it `has_only_totals`.
  int holes = 0;
  bool has_only_totals = false;
  /// What the course calls them, if those are rising numbers.
  std::vector<int> hole_numbers{};
  int rounds = 1;
  /// One for each hole, with 0 for none; or empty.
  std::vector<int> par{};
  RowPlace par_place{};
  /// Every card has a 0 for the last hole, as an app pads them.
  bool ends_in_zeros = false;
  std::vector<WrittenCard> cards{};
  /// With any, it cannot become a match.
  std::vector<FileNote> faults{};
  /// One of those is a question, and the answer may end the others.
  bool is_in_doubt = false;
  /// What matters only if it does become one.
  std::vector<FileNote> notes{};
  std::string digest{};

  int number_of(int hole) const { return hole > std::ssize(hole_numbers) ? hole : hole_numbers[hole - 1]; }
  std::string course_with_layout() const {
    if (course.empty() || layout.empty()) return course + layout;
    return layout == course ? course : course + " (" + layout + ")";
  }

  void add_fault(RowPlace at, const Message& cause) { faults.push_back({cause, at, 0, file}); }
  void ask(RowPlace at, const Message& question) {
    add_fault(at, question);
    is_in_doubt = true;
  }
  void add_note(RowPlace at, const Message& what) { notes.push_back({what, at, 0, file}); }
};

/// From the request's `cap`, `holes` and `dates`.
Reading reading_for(const Field& request, bool is_one_match);

/// The file's games, each with its own faults. Throws for a fault of the whole file.
/// Their padding is not trimmed yet, since games in other files may show where a course ends.
std::vector<WrittenMatch> read_games(FileReader& reader, const NamedFile& file, const Reading& reading);

/// An app gives every game as many columns as its longest course has. This trims the holes of each match that
/// are known to be no more than that, and then drops a par that does not fit what is left.
void trim_padding(std::vector<WrittenMatch>& matches, const Reading& reading);

/// The file as one match. Throws `bad_file`, with all its faults.
WrittenMatch read_one_match(FileReader& reader, const NamedFile& file, const Reading& reading);

}  // namespace gamelog::scores
