#pragma once

#include <compare>

#include "import/scores/score_file.hpp"

// The steps from a sheet to its matches, in their order. Each has the file that is named above it.
namespace gamelog::scores {

inline constexpr CommandName import_command{"import", phrase("Import matches from files")};

// cells.cpp: what the text of a cell means.

/// The number in "3", "R3" or "Round 3 (final)", where only such a word may stand before it.
std::optional<int> numbered(std::string_view cell, const Phrase& kind);

/// A hole as the course calls it: "3", "2L" or "A".
struct HoleLabel {
  std::optional<int> number{};
  std::string letters{};

  auto operator<=>(const HoleLabel&) const = default;
  std::string text() const { return (number ? std::to_string(*number) : "") + capitalised(letters); }
};

/// From "3", "H3", "Hole 3 (windmill)", "hole_2L" or "hole_A", but not from "Hole 3 putts".
std::optional<HoleLabel> hole_label(std::string_view cell);
/// Strokes that some cap allows, or a pick-up.
bool is_score(std::string_view cell);
inline bool is_score_or_blank(std::string_view cell) { return is_score(cell) || is_blank(cell); }
inline bool is_pick_up(std::string_view cell) { return is_one_of(cell, words::pick_up); }
inline bool is_par(std::string_view label) { return is_one_of(label.substr(0, label.find('(')), words::par); }
/// From a mark such as "DNF", "DQ" or "CUT".
std::optional<Exit> exit_in(std::string_view cell);
inline bool is_withdrawal(std::string_view cell) { return exit_in(cell).has_value(); }
/// Of a card's marks, a disqualification says most, and a withdrawal least.
void add_exit(std::optional<Exit>& known, std::optional<Exit> marked);

// lines.cpp: cuts the rows as they were meant.

/// Parts each name from the scores that share its cell, as in "Ines: 2, 3, 1", and makes one row of headings
/// that stand in two, such as "Round 1" above its holes.
void cut_rows(Sheet& sheet);
/// Makes one cell of the words from `column` on, as far as `most` further ones.
void join_words(SheetRow& row, int column, int most);

// missing_headings.cpp

/// For rows that are just a name and its scores: puts a row of headings above them, and returns it.
const SheetRow& supply_headings(Sheet& sheet);

// table.cpp: finds the headings, the shape and the rows.

enum class Shape : std::uint8_t { row_a_player, row_a_score, row_a_hole };
using GameRows = std::vector<const SheetRow*>;

struct HoleColumn {
  int column;
  std::optional<int> round;
  /// Empty in a table of totals.
  HoleLabel hole;
};

struct ScoreTable {
  Sheet& sheet;
  const Reading& reading;
  Shape shape = Shape::row_a_player;
  /// In gamelog's own exports, even a column called "Par" is a player's.
  bool has_only_players = false;
  /// Its cells are whole rounds. It then has a row a player.
  bool has_totals = false;
  /// With a row a player.
  std::vector<HoleColumn> holes{};
  /// In a table of totals, those that are each headed by a date or a week.
  std::vector<int> match_columns{};
  /// Without titles, notes and repeated headings.
  GameRows rows{};
  /// Titles such as "Round 2", in a table without a column of rounds.
  std::map<const SheetRow*, int> round_titles{};

  int column(Holds role) const { return sheet.columns.of(role); }
  std::string_view cell(const SheetRow& row, Holds role) const { return row.cell(column(role)); }
  std::string name_in(const SheetRow& row) const { return sheet.columns.name_in(row); }
  bool has_rounds() const { return column(Holds::round) >= 0 || !round_titles.empty(); }
  bool is_par_row(const SheetRow& row) const {
    return shape == Shape::row_a_player && !row.is_kept && is_par(name_in(row));
  }
  /// The most that a cell of scores can hold.
  int cap() const { return has_totals ? Field::any_int : reading.cap; }
  /// What the title above the row says; 1 without one.
  int titled_round(const SheetRow& row) const;
};

ScoreTable find_table(Sheet& sheet, const Reading& reading);

// totals.cpp: tables that have rounds, and no holes.

/// Null unless the sheet is such a table.
const SheetRow* headings_of_totals(const Sheet& sheet);
/// Finds the columns that have them.
void place_totals(ScoreTable& table);
/// Gives the match the date or the week that heads its column.
void add_heading_of_match(const ScoreTable& table, const DateReader& dates, int column, WrittenMatch& match);

// games.cpp: which game each row belongs to.

/// In the order in which the games begin.
std::vector<GameRows> games_of(const ScoreTable& table, const DateReader& dates);
/// Whether the row leaves blank what tells the games apart.
bool names_no_game(const ScoreTable& table, const SheetRow& row);
/// The rows that give a player some hole of some round a second time.
GameRows repeats_in(const ScoreTable& table, const GameRows& rows);
/// The rows by their cells in that column, where a blank stands for the cell above.
std::vector<GameRows> parted_by(const GameRows& rows, int column);
/// What its columns of games say. Empty without any.
std::string id_in(const ScoreTable& table, const SheetRow& row);

// unplaced_columns.cpp: the columns whose headings say nothing.

/// Where no heading names the date, finds it by the cells.
void place_dates(const ScoreTable& table);
/// Gives a match a fault where such a column looks as if it parts its rows into several.
void ask_about_parting_columns(const ScoreTable& table, const std::vector<GameRows>& games,
                               std::vector<WrittenMatch>& matches);

// details.cpp

/// What a line such as "Date: 7 March 2027" is about, and what it says.
std::pair<Holds, std::string> detail_in(const SheetRow& row, const Sheet& sheet);
/// Gives the match its id, date, course and layout.
void add_details(const ScoreTable& table, const DateReader& dates, const GameRows& rows, WrittenMatch& match);

// listing.cpp: a game's cells by whom they are listed under. From here on, no step knows the shape.

struct CellAt {
  const SheetRow* row;
  int column;
  std::optional<int> round{};
  HoleLabel hole{};

  std::string_view text() const { return row->cell(column); }
};

/// A player's, or one that only looks so, such as "Par" or "Best".
struct ListedCard {
  std::string label;
  /// Those that bear its label: the headings, if it is a column.
  GameRows rows{};
  /// -1 unless it is a column.
  int column = -1;
  /// The person says that it is a player's.
  bool is_kept = false;
  std::vector<CellAt> marks{};
  /// Its totals, net scores, class, team and handicap.
  std::vector<std::pair<Holds, CellAt>> facts{};
  std::optional<Exit> exit{};
};

/// A row that fits nowhere becomes a fault of the match.
std::vector<ListedCard> list_cards(const ScoreTable& table, const GameRows& rows, WrittenMatch& match);

// summaries.cpp: tells the players from what only sums them up, or describes the course.

/// A label such as "Total", "Best", "SI" or "Length".
bool is_summary(std::string_view label);
/// Passes over the cards that are nobody's. A label that a player could have does that only where the numbers
/// bear it out, and where they may do so by chance, the match gets a fault.
void drop_summaries(const ScoreTable& table, std::vector<ListedCard>& cards, WrittenMatch& match);

/// A first or last card that sums the others up, under a label that is unknown.
struct Suspect {
  ListedCard card;
  Phrase why;
  /// There are enough cards and holes that it is hardly chance.
  bool is_striking;
};

std::vector<Suspect> suspects_among(const std::vector<ListedCard>& cards, int cap);
void ask_if_a_player(Sheet& sheet, const ListedCard& card, const Phrase& why_not, WrittenMatch& match);

// numbering.cpp: a file may leave holes and rounds out, or call a hole "2L".

using Par = std::map<HoleLabel, int>;

/// Sets the match's holes, their numbers and par. Gives each its place in the order of play, from 1; a hole
/// that was closed has none.
std::map<HoleLabel, int> number_holes(const std::vector<ListedCard>& cards, const Par& par,
                                      const Reading& reading, WrittenMatch& match);
/// Sets the match's rounds. In a history, "round 5" may be the fifth week, and that match's only round.
std::map<int, int> number_rounds(const std::vector<ListedCard>& cards, const Reading& reading,
                                 WrittenMatch& match);

// cards.cpp

/// Takes the cards of par out.
Par take_par(Sheet& sheet, std::vector<ListedCard>& cards, WrittenMatch& match);
/// Gives the match its players with their scores, its size and its par, and a fault for each cell that cannot
/// be read.
void read_cards(const ScoreTable& table, const std::vector<ListedCard>& cards, const Par& par,
                WrittenMatch& match);

}  // namespace gamelog::scores
