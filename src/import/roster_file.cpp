#include "import/roster_file.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "cards/limits.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/limits.hpp"
#include "import/encoding.hpp"
#include "import/json_sheet.hpp"

namespace gamelog {
namespace {

constexpr std::string_view count_headings =
    "cards card count quantity qty tickets ncards numcards numberofcards noofcards cardcount cartelle "
    "ncartelle numcartelle numerocartelle numerodicartelle quantità quantita qta qtà cartones cartons karten "
    "карточки карточек количество";
constexpr std::string_view class_headings =
    "class category cat division div classe categoria clase categoría klasse kategorie catégorie класс "
    "категория";
constexpr std::string_view team_headings = "team squadra equipo équipe mannschaft команда";
constexpr std::string_view club_headings = "club società societa verein клуб";
constexpr std::string_view handicap_headings = "handicap hcp hcap hdcp hándicap vorgabe гандикап";
constexpr std::string_view title_words =
    "tombola bingo minigolf natale christmas roster list lista elenco iscritti players giocatori";
constexpr std::string_view other_number_headings =
    "age età eta table tavolo phone telefono tel id n no nr pos group gruppo team year anno handicap hcp "
    "paid pagato euro amount importo";

struct Columns {
  int name = -1;
  int surname = -1;
  int count = -1;
  /// Null without a row of headings.
  const SheetRow* header = nullptr;
  int player_class = -1;
  int team = -1;
  int handicap = -1;
};

Columns headings_in(const SheetRow& row) {
  Columns columns{std::max(column_headed(row, name_headings), column_headed(row, first_name_headings)),
                  column_headed(row, surname_headings), column_headed(row, count_headings), &row};
  if (columns.name < 0) std::swap(columns.name, columns.surname);
  columns.player_class = column_headed(row, class_headings);
  columns.team = column_headed(row, team_headings);
  if (columns.team < 0) columns.team = column_headed(row, club_headings);
  columns.handicap = column_headed(row, handicap_headings);
  const auto counts_cards = [](const std::string& cell) {
    return mentions(cell, "cards cartelle tickets cartones karten");
  };
  if (columns.count < 0 && row.filled_cells() > 1 && std::ranges::count_if(row.cells, counts_cards) == 1) {
    columns.count = static_cast<int>(std::ranges::find_if(row.cells, counts_cards) - row.cells.begin());
  }
  const bool has_numbers =
      std::ranges::any_of(row.cells, [](const std::string& cell) { return whole_number(cell).has_value(); });
  return columns.name < 0 || has_numbers ? Columns() : columns;
}

bool is_title(const SheetRow& row) {
  const std::string text = join(row.cells, " ");
  return row.filled_cells() == 1 && words_of(text).size() > 1 && mentions(text, title_words);
}

/// A line cut at its last space.
SheetRow halves(const SheetRow& row) {
  const std::string_view text = row.cell(0);
  const auto space = std::min(text.rfind(' '), text.size());
  const std::string_view name = text.substr(0, text.substr(0, space).find_last_not_of(" :=-") + 1);
  return {row.line, {std::string(name), std::string(trim(text.substr(space)))}};
}

/// "Anna 3" and "Bruno 2" are names with counts, but "Player 1" and "Player 2" are names.
bool end_in_counts(const std::vector<SheetRow*>& rows) {
  std::set<std::string> stems;
  std::vector<const SheetRow*> numbered;
  for (const SheetRow* row : rows) {
    if (headings_in(*row).header != nullptr) return false;
    const SheetRow parts = halves(*row);
    if (is_digits(parts.cell(1))) numbered.push_back(row);
    stems.insert(fold_case(is_digits(parts.cell(1)) ? parts.cell(0) : row->cell(0)));
  }
  if (numbered.empty() || stems.size() < rows.size()) return false;
  if (numbered.size() == rows.size() && rows.size() > 1) return true;
  fail(Code::bad_file,
       "line {}: {} could be a name, or a name and its cards; put the heading 'Name' above the names, and a "
       "comma before any count",
       numbered.front()->line, quote(numbered.front()->cell(0)));
}

/// Makes two cells of each line that ends in a count, in a file without separators.
void split_off_counts(Sheet& sheet) {
  std::vector<SheetRow*> rows;
  for (SheetRow& row : sheet.rows) {
    if (row.filled_cells() > 0 && !(rows.empty() && is_title(row))) rows.push_back(&row);
  }
  auto first =
      std::ranges::find_if(rows, [](const SheetRow* row) { return headings_in(halves(*row)).count >= 0; });
  if (first != rows.end()) {
    **first = halves(**first);
  } else if (end_in_counts(rows)) {
    first = rows.begin();
  }
  for (SheetRow* row : std::span(first, rows.end())) {
    if (SheetRow parts = halves(*row); is_digits(parts.cell(1))) *row = std::move(parts);
  }
}

class RosterReader {
 public:
  explicit RosterReader(const Sheet& sheet) : sheet_(sheet), rows_(sheet.rows) {
    constexpr std::size_t most_title_rows = 30;
    for (std::size_t at = 0; at < std::min(rows_.size(), most_title_rows) && columns_.header == nullptr;
         ++at) {
      columns_ = headings_in(rows_[at]);
      if (columns_.header == nullptr) continue;
      refuse_doubtful_header(rows_.first(at));
      rows_ = rows_.subspan(at + 1);
    }
    if (columns_.header == nullptr) {
      find_columns();
    } else if (columns_.count < 0) {
      refuse_unexplained_numbers();
    }
    drop_footer();
  }

  std::vector<RosterEntry> read() {
    std::vector<RosterEntry> entries;
    std::map<std::string, RowPlace> place_of_name;
    for (const SheetRow& row : rows_) {
      const bool repeats_header = columns_.header != nullptr && row.cells == columns_.header->cells;
      if (row.filled_cells() == 0 || repeats_header) continue;
      limits::players.enforce(entries.size() + 1);
      entries.push_back(entry_in(row));
      if (const auto [first, is_new] =
              place_of_name.emplace(fold_case(entries.back().name), sheet_.place_of(row));
          !is_new) {
        sheet_.fail_at(row, message("{} is already in {}; add a surname or a number to one",
                                    quote(entries.back().name), place_message(first->second)));
      }
    }
    if (entries.empty()) fail(Code::bad_file, "there is no name in it; write one name a line");
    return entries;
  }

 private:
  [[noreturn]] void fail_ambiguous(const SheetRow& row, std::string_view cell, const Phrase& doubt) const {
    sheet_.fail_at(
        row, message(doubt, quote(cell)) +
                 message("add a row of headings, with 'Name' above the names and 'Cards' above any counts"));
  }

  /// A dash stands for none.
  static std::string text_in(const SheetRow& row, int column) {
    const std::string_view cell = row.cell(column);
    return std::string(is_blank(cell) && !whole_number(cell) ? "" : cell);
  }

  static bool is_used(const SheetRow& row) { return row.filled_cells() > 0; }

  void refuse_doubtful_header(std::span<const SheetRow> above) const {
    const SheetRow& header = *columns_.header;
    const auto could_be_a_name = [](const SheetRow& row) {
      return is_used(row) && !is_title(row) && words_of(join(row.cells, " ")).size() <= 2;
    };
    if (header.filled_cells() == 1 && std::ranges::count_if(above, could_be_a_name) > 1) {
      fail_ambiguous(header, header.cell(columns_.name), phrase("{} could be a heading or a player"));
    }
    if (std::ranges::count(header.cells, header.cell(columns_.name)) > 1) {
      sheet_.fail_at(header, message("two lists stand side by side; put one under the other"));
    }
  }

  /// Under the list there may be a total, and a note such as "Updated 12 December".
  void drop_footer() {
    for (; !rows_.empty(); rows_ = rows_.first(rows_.size() - 1)) {
      const SheetRow& last = rows_.back();
      const std::string text = join(last.cells, " ");
      const bool sums_up = last.filled_cells() > 1 && is_total(last.cell(columns_.name));
      const bool is_note = last.filled_cells() == 1 && words_of(text).size() > 2 &&
                           text.find_first_of(":0123456789") != std::string::npos &&
                           (sheet_.has_separator || contains(text, ':'));
      if (is_used(last) && !sums_up && !is_note) return;
    }
  }

  /// Without headings, the names are in the first column that is used, and any counts in the next.
  void find_columns() {
    rows_ = {std::ranges::find_if(rows_, [](const SheetRow& row) { return is_used(row) && !is_title(row); }),
             rows_.end()};
    if (rows_.empty()) return;
    const auto has_count = [](const SheetRow& row) { return row.filled_cells() > 1; };
    const auto body = std::ranges::find_if(rows_, has_count);
    const auto gap = std::ranges::find_if_not(rows_, is_used);
    const bool stands_apart = gap - rows_.begin() == 1 && std::ranges::any_of(gap, rows_.end(), is_used);
    const bool is_long = words_of(join(rows_[0].cells, " ")).size() > 2;
    if (!has_count(rows_[0]) && (body != rows_.end() ? stands_apart || is_long : stands_apart && is_long)) {
      fail_ambiguous(rows_[0], trim(join(rows_[0].cells, " ")), phrase("{} could be a title or a player"));
    }
    const SheetRow& sample = body != rows_.end() ? *body : rows_[0];
    columns_.name =
        static_cast<int>(std::ranges::find_if(sample.cells, [](const auto& cell) { return !cell.empty(); }) -
                         sample.cells.begin());
    columns_.count = columns_.name + 1;
  }

  /// A column of small numbers, under a heading that we do not know, may well be the cards.
  void refuse_unexplained_numbers() const {
    for (int column = 0; column < count_of(columns_.header->cells); ++column) {
      const std::string_view heading = columns_.header->cell(column);
      const std::array known{columns_.name, columns_.player_class, columns_.team, columns_.handicap};
      if (contains(known, column) || heading_key(heading).empty() || mentions(heading, other_number_headings))
        continue;
      for (const SheetRow& row : rows_) {
        const int number = whole_number(row.cell(column)).value_or(0);
        if (number < 1 || limits::cards_a_player.passed_by(number)) continue;
        sheet_.fail_at(
            row,
            message("the numbers under {} may or may not be cards; call that column 'Cards', or remove it",
                    quote(heading)));
      }
    }
  }

  RosterEntry entry_in(const SheetRow& row) const {
    for (int column = 0; column < count_of(row.cells); ++column) {
      const bool explained =
          column == columns_.name || column == columns_.count ||
          (columns_.header != nullptr && (column < columns_.name || !columns_.header->cell(column).empty()));
      if (!explained && !row.cells[column].empty())
        fail_ambiguous(row, row.cells[column], phrase("{} is under no heading"));
    }
    RosterEntry entry{.name = {},
                      .player_class = text_in(row, columns_.player_class),
                      .team = text_in(row, columns_.team),
                      .handicap = text_in(row, columns_.handicap),
                      .place = sheet_.place_of(row)};
    // A spreadsheet may write 4 as "4.0".
    if (const auto strokes =
            whole_number(std::string_view(entry.handicap).substr(entry.handicap.starts_with('-') ? 1 : 0)))
      entry.handicap = fmt::format("{}{}", entry.handicap.starts_with('-') ? "-" : "", *strokes);
    try {
      entry.name = clean_name(fmt::format("{} {}", row.cell(columns_.name), row.cell(columns_.surname)),
                              phrase("the name"));
    } catch (const Error& error) {
      fail(error.code() == Code::over_limit ? Code::over_limit : Code::bad_file,
           located(place_message(sheet_.place_of(row)), error.message()));
    }
    const std::string_view count = row.cell(columns_.count);
    entry.cards = !count.empty() && is_blank(count) ? 0 : whole_number(count);
    if (!entry.cards && !count.empty()) {
      if (columns_.header == nullptr)
        fail_ambiguous(row, count, phrase("{} could be part of a name, or another player"));
      sheet_.fail_at(row, message("{} is not a number of cards; write a whole number", quote(count)));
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
