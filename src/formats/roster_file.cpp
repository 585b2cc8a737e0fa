#include "formats/roster_file.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "core/text.hpp"
#include "core/util.hpp"
#include "formats/encoding.hpp"
#include "formats/json_sheet.hpp"

namespace gamelog {
namespace {

constexpr std::string_view count_headings =
    "cards card count quantity qty tickets ncards numcards numberofcards noofcards cardcount cartelle "
    "ncartelle "
    "numcartelle numerocartelle numerodicartelle quantità quantita qta qtà cartones cartons karten карточки "
    "карточек количество";
constexpr std::string_view first_name_headings = "firstname givenname forename first vorname prénom";
constexpr std::string_view surname_headings =
    "surname lastname familyname last cognome apellido apellidos nachname фамилия";

struct Columns {
  int name = -1;
  int surname = -1;
  int count = -1;
  /// Null without a row of headings.
  const SheetRow* header = nullptr;
};

Columns headings_in(const SheetRow& row) {
  Columns columns{std::max(column_headed(row, name_headings), column_headed(row, first_name_headings)),
                  column_headed(row, surname_headings), column_headed(row, count_headings), &row};
  if (columns.name < 0) std::swap(columns.name, columns.surname);
  const bool has_numbers =
      std::ranges::any_of(row.cells, [](const std::string& cell) { return whole_number(cell).has_value(); });
  return columns.name < 0 || has_numbers ? Columns() : columns;
}

/// In a file without separators, "Anna 3" is a name and a count, but "Player 3" is a name.
void split_off_counts(Sheet& sheet) {
  std::vector<SheetRow*> rows;
  for (SheetRow& row : sheet.rows) {
    if (row.filled_cells() > 0) rows.push_back(&row);
  }
  const auto halves = [](const SheetRow* row) {
    const std::string_view text = row->cell(0);
    const auto space = std::min(text.rfind(' '), text.size());
    return SheetRow{row->line,
                    {std::string(trim(text.substr(0, space))), std::string(trim(text.substr(space)))}};
  };
  const auto heading =
      std::ranges::find_if(rows, [&](const SheetRow* row) { return headings_in(halves(row)).count >= 0; });
  const bool has_heading = heading != rows.end();
  if (!has_heading) {
    if (std::ranges::any_of(rows, [](const SheetRow* row) { return headings_in(*row).header != nullptr; }))
      return;
    std::set<std::string> stems;
    std::vector<SheetRow*> numbered;
    for (SheetRow* row : rows) {
      const SheetRow parts = halves(row);
      if (is_digits(parts.cell(1))) numbered.push_back(row);
      stems.insert(fold_case(is_digits(parts.cell(1)) ? parts.cell(0) : row->cell(0)));
    }
    if (numbered.empty() || stems.size() < rows.size()) return;
    if (numbered.size() < rows.size() || rows.size() == 1) {
      fail(Code::bad_file,
           "line {}: {} could be a name, or a name and its cards; put the heading 'Name' above the names, "
           "and a comma before any count",
           numbered.front()->line, quote(numbered.front()->cell(0)));
    }
  }
  for (SheetRow* row : std::span(has_heading ? heading : rows.begin(), rows.end())) {
    if (SheetRow parts = halves(row); is_digits(parts.cell(1)) || (has_heading && row == *heading))
      *row = std::move(parts);
  }
}

class RosterReader {
 public:
  explicit RosterReader(const Sheet& sheet) : sheet_(sheet), rows_(sheet.rows) {
    constexpr std::size_t most_title_rows = 30;
    for (std::size_t at = 0; at < std::min(rows_.size(), most_title_rows) && columns_.header == nullptr;
         ++at) {
      columns_ = headings_in(rows_[at]);
      if (columns_.header != nullptr) rows_ = rows_.subspan(at + 1);
    }
    if (columns_.header == nullptr) {
      find_columns();
    } else if (columns_.count < 0) {
      refuse_unexplained_numbers();
    }
  }

  std::vector<RosterEntry> read() {
    std::vector<RosterEntry> entries;
    std::map<std::string, int> line_of_name;
    for (const SheetRow& row : rows_) {
      const bool repeats_header = columns_.header != nullptr && row.cells == columns_.header->cells;
      if (row.filled_cells() == 0 || repeats_header || is_heading(row.cell(columns_.name), total_headings))
        continue;
      limits::players.enforce(entries.size() + 1);
      entries.push_back(entry_in(row));
      if (const auto [first, is_new] = line_of_name.emplace(fold_case(entries.back().name), row.line);
          !is_new) {
        fail(Code::bad_file, "{}: {} is already in {} {}; add a surname or a number to one",
             sheet_.place_of(row), quote(entries.back().name), sheet_.row_word, first->second);
      }
    }
    if (entries.empty()) fail(Code::bad_file, "there is no name in it; write one name a line");
    return entries;
  }

 private:
  [[noreturn]] void fail_ambiguous(const SheetRow& row, std::string_view cell, std::string_view doubt) const {
    fail(Code::bad_file,
         "{}: {} {}; add a row of headings, with 'Name' above the names and 'Cards' above any counts",
         sheet_.place_of(row), quote(cell), doubt);
  }

  /// Without headings, the names are in the first column that is used, and any counts in the next.
  void find_columns() {
    const auto is_used = [](const SheetRow& row) { return row.filled_cells() > 0; };
    rows_ = {std::ranges::find_if(rows_, is_used), rows_.end()};
    if (rows_.empty()) return;
    const auto body = std::ranges::find_if(rows_, [](const SheetRow& row) { return row.filled_cells() > 1; });
    const auto gap = std::ranges::find_if_not(rows_, is_used);
    const bool stands_apart = gap != rows_.end() && std::ranges::any_of(gap, rows_.end(), is_used);
    if (stands_apart && body != rows_.end() && gap < body) {
      rows_ = {gap, rows_.end()};
    } else if (const std::string first = join(rows_[0].cells, " ");
               rows_[0].filled_cells() == 1 && words_of(first).size() > 2 &&
               (stands_apart ? gap - rows_.begin() <= 2 : body != rows_.end())) {
      fail_ambiguous(rows_[0], trim(first), "could be a title or a player");
    }
    const SheetRow& sample =
        body != rows_.end() && body >= rows_.begin() ? *body : *std::ranges::find_if(rows_, is_used);
    columns_.name =
        static_cast<int>(std::ranges::find_if(sample.cells, [](const auto& cell) { return !cell.empty(); }) -
                         sample.cells.begin());
    columns_.count = columns_.name + 1;
  }

  /// A column of numbers beside the names, under a heading that we do not know, may well be the cards.
  void refuse_unexplained_numbers() const {
    const int column = std::max(columns_.name, columns_.surname) + 1;
    const std::string_view heading = columns_.header->cell(column);
    if (is_heading(heading,
                   "age età eta table tavolo phone telefono tel id group gruppo year anno handicap hcp"))
      return;
    for (const SheetRow& row : rows_) {
      if (heading.empty() || whole_number(row.cell(column)).value_or(0) < 1) continue;
      fail(Code::bad_file,
           "{}: the numbers under {} may or may not be cards; call that column 'Cards', or remove it",
           sheet_.place_of(row), quote(heading));
    }
  }

  RosterEntry entry_in(const SheetRow& row) const {
    for (int column = 0; column < count_of(row.cells); ++column) {
      const bool explained =
          column == columns_.name || column == columns_.count ||
          (columns_.header != nullptr && (column < columns_.name || !columns_.header->cell(column).empty()));
      if (!explained && !row.cells[column].empty())
        fail_ambiguous(row, row.cells[column], "is under no heading");
    }
    RosterEntry entry;
    try {
      entry.name =
          clean_name(fmt::format("{} {}", row.cell(columns_.name), row.cell(columns_.surname)), "the name");
    } catch (const Error& error) {
      fail(error.code() == Code::over_limit ? Code::over_limit : Code::bad_file, "{}: {}",
           sheet_.place_of(row), error.what());
    }
    const std::string_view count = row.cell(columns_.count);
    entry.cards = whole_number(count);
    if (!entry.cards && !is_blank(count)) {
      if (columns_.header == nullptr)
        fail_ambiguous(row, count, "could be part of a name, or another player");
      fail(Code::bad_file, "{}: {} is not a number of cards; write a whole number", sheet_.place_of(row),
           quote(count));
    }
    return entry;
  }

  const Sheet& sheet_;
  std::span<const SheetRow> rows_;
  Columns columns_;
};

}  // namespace

std::vector<RosterEntry> read_roster_file(std::string_view bytes) {
  Sheet sheet = read_rows(decode_text(bytes));
  if (!sheet.has_separator) split_off_counts(sheet);
  return RosterReader(sheet).read();
}

}  // namespace gamelog
