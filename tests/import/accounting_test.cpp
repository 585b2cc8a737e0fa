// Nothing in a file is dropped in silence: each cell is reported, or else the reading depends on it.
#include <random>

#include "core/util.hpp"
#include "import/reading.hpp"

namespace gamelog {
namespace {

using namespace testing;
using Cells = std::vector<std::vector<std::string>>;

std::string csv_of(const Cells& rows) {
  std::string text;
  for (const auto& row : rows) text += join(row, ";") + '\n';
  return text;
}

Cells cells_of(std::string_view csv) {
  Cells rows;
  for (const std::string_view line : words_of(csv, "\n")) {
    const auto cells = split(line, ';');
    rows.emplace_back(cells.begin(), cells.end());
  }
  return rows;
}

/// Adds what people add: further columns, titles, notes and rows that sum up.
Cells cluttered(Cells rows, std::mt19937& random) {
  constexpr std::array headings{"",       "Notes", "Town", "Total", "Place", "Date",
                                "Course", "Team",  "Par",  "Best",  "Year",  "Strip"};
  constexpr std::array values{"", "1", "3", "45", "2027-03-07", "Park", "DNF", "ok then"};
  constexpr std::array labels{
      "Total", "Best", "SI", "Par", "Group 2", "Signed: M.", "Length", "Tombola di Natale", "Card 9", ""};
  const auto one_of = [&](const auto& choices) { return choices.at(random() % choices.size()); };
  for (auto more = random() % 3; more > 0; --more) {
    const auto column = static_cast<std::ptrdiff_t>(random() % 2 * rows.front().size());
    const std::string usual = one_of(values);
    for (auto& row : rows)
      row.insert(row.begin() + column, &row == &rows.front() ? one_of(headings)
                                       : random() % 4 == 0   ? one_of(values)
                                                             : usual);
  }
  for (auto more = random() % 3; more > 0; --more) {
    std::vector<std::string> row(random() % 2 == 0 ? 1 : rows.front().size(),
                                 std::to_string(1 + (random() % 3)));
    row.front() = one_of(labels);
    rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(random() % (rows.size() + 1)), row);
  }
  return rows;
}

std::string outcome_of(const std::function<Read(const std::string&)>& read, const Cells& rows) {
  try {
    const Read result = read(csv_of(rows));
    return result.content + result.said();
  } catch (const Error&) {
    return "refused";
  }
}

/// A note on a column stands at its heading, or at its first cell.
bool is_reported(const std::vector<FileNote>& notes, int line, int column) {
  return std::ranges::any_of(notes, [&](const FileNote& note) {
    const std::string words = Display().say(note.what);
    const bool is_on_whole_column = has(words, "over the column") || has(words, "over column");
    const bool has_column = note.column == 0 || note.column == column;
    return has(words, "passed over") && has_column && (note.place.number == line || is_on_whole_column);
  });
}

void check_accounts_for_every_cell(const Cells& plain, const std::function<Read(const std::string&)>& read) {
  std::mt19937 random(7);
  int accepted = 0;
  for (int round = 0; round < 40; ++round) {
    const Cells rows = cluttered(plain, random);
    const std::string outcome = outcome_of(read, rows);
    if (outcome == "refused") continue;
    ++accepted;
    const std::vector<FileNote> notes = read(csv_of(rows)).notes;
    for (int line = 1; line <= count_of(rows); ++line) {
      for (int column = 1; column <= count_of(rows[line - 1]); ++column) {
        const std::string& cell = rows[line - 1][column - 1];
        const bool is_heading = contains(rows[line - 1], plain.front().front());
        if (cell.empty() || is_heading || is_reported(notes, line, column)) continue;
        Cells changed = rows;
        changed[line - 1][column - 1] = "Zed 88";
        CAPTURE(csv_of(rows), line, column);
        CHECK(outcome_of(read, changed) != outcome);
      }
    }
  }
  CHECK(accepted >= 12);
}

}  // namespace

TEST_CASE("a sheet reports whatever its reader has not taken", "[import]") {
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    std::vector<SheetRow> rows;
    for (int line = 1; line <= 5; ++line) {
      SheetRow& row = rows.emplace_back(SheetRow{line, std::vector<std::string>(random() % 5)});
      for (std::string& cell : row.cells) cell = random() % 4 == 0 ? "" : "text";
    }
    Sheet sheet(rows, Sheet::Form::table);
    std::vector<std::pair<int, int>> left;
    for (const SheetRow& row : sheet.rows) {
      for (int column = 0; column < count_of(row.cells); ++column) {
        if (random() % 3 > 0) {
          sheet.take(row, column);
        } else if (!row.cells[column].empty()) {
          left.emplace_back(row.line, column + 1);
        }
      }
    }
    const std::vector<FileNote> notes = sheet.notes();
    CHECK(notes.size() <= left.size());
    for (const auto& [line, column] : left) CHECK(is_reported(notes, line, column));
  }
}

TEST_CASE("a reader takes only the cells that it uses", "[import]") {
  const auto read_sound_games = [](const std::string& bytes) {
    Read read = read_history(bytes);
    for (const scores::WrittenMatch& match : games_in(bytes).matches) {
      // A faulty match is not stored, so nothing of it is dropped in silence.
      if (!match.faults.empty()) fail(Code::bad_file, match.faults.front().what);
      read.content += match.digest;
    }
    return read;
  };
  for (const char* table : {"Name;H1;H2\nInes;2;3\nOtto;4;1\n", "Hole;Ines;Otto\n1;2;4\n2;3;1\n",
                            "Name;Hole;Score\nInes;1;2\nInes;2;3\n", "Name;Game;H1\nInes;1;2\nInes;2;3\n"}) {
    check_accounts_for_every_cell(cells_of(table), read_sound_games);
  }
  for (const RosterUse use : {RosterUse::cards, RosterUse::profiles})
    check_accounts_for_every_cell(cells_of("Name;Cards\nInes;2\nOtto;4\n"),
                                  [&](const std::string& bytes) { return read_roster(bytes, use); });
  check_accounts_for_every_cell(
      cells_of("card;a;b;c;d;e;f;g;h;i\n7;1;;20;;40;50;;;80\n7;2;10;;30;;51;;70;\n7;;11;21;;41;;60;71;\n"),
      [](const std::string& bytes) { return read_cards(bytes); });
}

TEST_CASE("what JSON holds beside the values that are read is reported too", "[import]") {
  const Read read =
      read_scores(R"({"course":"Park","app":"x","rows":[{"name":"A","hole":1,"score":2,"wind":3}]})");
  CHECK(read.content == "1x1 Park | A 1.1=2");
  CHECK(read.said() ==
        "passed over the member 'app': gamelog has no use for it\nrecord 1: passed over the column 'wind': "
        "gamelog has no use for it");
  CHECK(read_cards("Natale\n"
                   R"([{"card":"1","strip":1,"owner":"A","grid":[[1,2],[3,4],[5,6]]}])")
            .said() ==
        "line 1: passed over 'Natale': it is no part of the table\nline 2: passed over the member 'owner': "
        "gamelog has no use for it");
}

}  // namespace gamelog
