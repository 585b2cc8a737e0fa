#include "import/card_list.hpp"

namespace gamelog {
namespace {

struct Census {
  int numbers = 0;
  int marked_blanks = 0;
  int words = 0;
};

Census census_of(const SheetRow& row) {
  Census census;
  for (const std::string& cell : row.cells) {
    if (cell.empty()) continue;
    const auto value = card_cell(cell);
    ++(!value ? census.words : *value == 0 ? census.marked_blanks : census.numbers);
  }
  return census;
}

/// Headings such as "code,1,2,…,27" or "card,strip,r1c1,…".
bool is_column_header(const SheetRow& row) {
  int next = 1;
  for (const std::string& cell : row.cells) next += whole_number(cell) == next ? 1 : 0;
  const Census census = census_of(row);
  const bool counts_columns = next > card_columns && census.numbers == next - 1;
  const bool starts_with_label =
      is_one_of(row.cell(0), words::label) && row.filled_cells() > numbers_a_card + 4;
  return counts_columns || starts_with_label || (census.numbers == 0 && census.words >= card_columns);
}

bool holds_cells(const SheetRow& row) {
  if (row.is_kept) return true;
  const Census census = census_of(row);
  if (census.words == 0 && census.numbers >= 2) return !is_column_header(row);
  const int cells = census.numbers + census.marked_blanks;
  const bool is_a_rule = census.numbers == 0 && !contains(row.cells, "0");
  return cells >= numbers_a_row - 1 && cells > census.words && !is_a_rule && !is_column_header(row) &&
         std::ranges::none_of(row.cells, is_total);
}

/// Fifteen numbers in a run, perhaps after a number as the label, or all in one cell.
bool is_card_without_rows(const SheetRow& row) {
  const auto is_number = [](std::string_view cell) { return card_cell(cell).value_or(0) > 0; };
  const auto holds_them_all = [&](const std::string& cell) {
    const std::vector<std::string_view> words = words_of(cell, " ,;-|[]");
    return count_of(words) == numbers_a_card && std::ranges::all_of(words, is_number) &&
           !contains(cell, '\n') && cell.find(",,") == std::string::npos;
  };
  const Census census = census_of(row);
  const bool is_a_run = census.marked_blanks == 0 && census.numbers <= numbers_a_card + 1 &&
                        !std::ranges::search_n(row.cells, numbers_a_card, true, {}, is_number).empty();
  return is_a_run || std::ranges::any_of(row.cells, holds_them_all);
}

void refuse_cards_without_rows(const Sheet& sheet) {
  const SheetRow* first = nullptr;
  int lead = 0;
  for (const SheetRow& row : sheet.rows) {
    const bool lacks_rows = is_card_without_rows(row) && !is_column_header(row);
    if (lacks_rows && first == nullptr) first = &row;
    lead += lacks_rows ? 1 : holds_cells(row) ? -1 : 0;
  }
  if (lead > 0) fail_cards_without_rows(first->line);
}

class CardSheetReader {
 public:
  CardSheetReader(Sheet& sheet, CardList& cards) : sheet_(sheet), cards_(cards) {
    std::vector<const SheetRow*> rows;
    for (const SheetRow& row : sheet.rows) {
      if (holds_cells(row)) rows.push_back(&row);
      if (rows.empty() && row.filled_cells() > 0 && is_column_header(row)) header_ = &row;
    }
    const auto is_wide = [](const SheetRow* row) { return census_of(*row).numbers > card_columns + 2; };
    width_ = 2 * std::ranges::count_if(rows, is_wide) > std::ssize(rows) ? cells_a_card : card_columns;
    marks_blanks_ = !sheet.is_divided() || std::ranges::any_of(rows, [](const SheetRow* row) {
      return census_of(*row).marked_blanks > 0;
    });
    first_column_ = first_column_of(rows);
    sheet.take_headings(header_);
  }

  void read() {
    for (const SheetRow& row : sheet_.rows) {
      if (row.filled_cells() == 0) {
        gaps_.push_back(block_.size());
      } else if (holds_cells(row)) {
        block_.push_back(&row);
        has_begun_ = true;
      } else {
        end_block();
        read_heading(row);
      }
    }
    end_block();
  }

 private:
  /// Where the grid starts. Each number votes, since it belongs in the column of its tens.
  int first_column_of(const std::vector<const SheetRow*>& rows) const {
    std::map<int, int> votes;
    int widest = 0;
    int narrowest = std::numeric_limits<int>::max();
    for (const SheetRow* row : rows) {
      widest = std::max(widest, count_of(row->cells));
      narrowest = std::min(narrowest, count_of(row->cells));
      for (int column = 0; column < count_of(row->cells); ++column) {
        const int number = card_cell(row->cells[column]).value_or(0);
        if (number < 1 || number > highest_number) continue;
        for (int start = 0; start < width_; start += card_columns)
          ++votes[column - start - column_of(number)];
      }
    }
    // Rows of unequal length may have lost their empty ends, so their length says nothing.
    const int last_possible = widest == narrowest ? widest - width_ : widest;
    int best = 0;
    for (int start = 1; start <= last_possible; ++start) best = votes[start] > votes[best] ? start : best;
    return best;
  }

  void read_heading(const SheetRow& row) {
    if (is_column_header(row)) {
      sheet_.pass_over(row, message("it is a row of headings"));
      return;
    }
    const Census census = census_of(row);
    const bool sums_up = std::ranges::any_of(row.cells, is_total);
    if (width_ == cells_a_card && has_begun_ && census.numbers > 0 && !sums_up) {
      fail(Code::bad_file, "line {}: this is not a card of 27 cells; complete or remove it", row.line);
    }
    if (census.words + census.numbers > 0 && !sums_up) cards_.add_heading(row);
  }

  std::string_view label_of(const SheetRow& row) const {
    if (const int chosen = sheet_.columns.of(Holds::name); sheet_.columns.is_chosen(chosen))
      return sheet_.take(row, chosen);
    for (int column = 0; header_ != nullptr && column < count_of(header_->cells); ++column) {
      const bool outside = column < first_column_ || column >= first_column_ + width_;
      if (outside && !sheet_.columns.is_chosen(column) && heads_labels(header_->cell(column)))
        return sheet_.take(row, column);
    }
    int own = -1;
    for (int column = 0; column < first_column_; ++column) {
      const std::string_view heading = sheet_.heading(column);
      if (row.cell(column).empty() || sheet_.columns.is_chosen(column) || is_one_of(heading, words::strip) ||
          is_one_of(heading, words::card_row))
        continue;
      if (own >= 0) {
        sheet_.columns_in_doubt = {own, column};
        sheet_.fail_at(
            row, message("both {} and {} could be the card's label", quote(row.cell(own)),
                         quote(row.cell(column))) +
                     message("give {} for the first, or {} for the second",
                             sheet_.placing(column, Holds::ignored), sheet_.placing(own, Holds::ignored)));
      }
      own = column;
    }
    return sheet_.take(row, own);
  }

  /// Five numbers without their blanks go to the columns of their tens.
  static std::optional<std::vector<int>> spread_out(const SheetRow& row) {
    if (count_of(row.cells) != numbers_a_row) return std::nullopt;
    std::vector<int> cells(card_columns);
    for (const std::string& cell : row.cells) {
      const int number = card_cell(cell).value_or(0);
      if (number < 1 || number > highest_number || cells[column_of(number)] != 0) return std::nullopt;
      cells[column_of(number)] = number;
    }
    return cells;
  }

  std::vector<int> cells_of(const SheetRow& row) const {
    if (auto spread = first_column_ == 0 ? spread_out(row) : std::nullopt) {
      sheet_.take_row(row);
      return *spread;
    }
    std::vector<int> cells;
    for (int column = first_column_; column < count_of(row.cells); ++column) {
      const bool outside = column >= first_column_ + width_;
      const bool is_explained = row.cells[column].empty() || !sheet_.heading(column).empty();
      if (sheet_.columns.is_chosen(column) || (outside && is_explained)) continue;
      const auto value = card_cell(sheet_.take(row, column));
      if (!value)
        sheet_.fail_at(row,
                       message("{} is neither a number nor a blank; correct it", quote(row.cells[column])));
      cells.push_back(*value);
    }
    if (std::ranges::count_if(cells, [](int cell) { return cell != 0; }) ==
            2 * std::ptrdiff_t{numbers_a_row} &&
        width_ == card_columns)
      sheet_.fail_at(
          row,
          message("the cards seem to stand side by side, but not in columns; put each under the one before"));
    if (!marks_blanks_ && count_of(cells) < width_) cells.resize(width_);
    return cells;
  }

  void add_blocks(std::span<const SheetRow* const> rows) {
    while (!rows.empty()) {
      const std::size_t height = rows.size() < 2 * std::size_t{card_rows} ? rows.size() : card_rows;
      RawGrid grid;
      std::string_view label;
      for (const SheetRow* row : rows.first(height)) {
        grid.push_back(cells_of(*row));
        const std::string_view own = label_of(*row);
        if (!label.empty() && !own.empty() && own != label) {
          fail(Code::bad_file, "line {}: the label changes to {} inside a card; give each card three rows",
               row->line, quote(own));
        }
        if (label.empty()) label = own;
      }
      cards_.add_card(std::move(grid), rows.front()->line, label);
      rows = rows.subspan(height);
    }
  }

  void end_block() {
    if (width_ == cells_a_card) {
      const int strip = sheet_.heading(1) == "strip" ? 1 : -1;
      for (const SheetRow* row : block_) {
        if (cards_.is_next_strip(row->cell(strip))) sheet_.take(*row, strip);
        cards_.add_flat_card(cells_of(*row), row->line, label_of(*row));
      }
    } else {
      // Empty rows count only where they show which card is short of a row.
      if (block_.size() % card_rows == 0) gaps_.clear();
      gaps_.push_back(block_.size());
      std::size_t start = 0;
      for (const std::size_t gap : gaps_) {
        add_blocks(std::span(block_).subspan(start, gap - start));
        start = gap;
      }
    }
    block_.clear();
    gaps_.clear();
  }

  Sheet& sheet_;
  CardList& cards_;
  const SheetRow* header_ = nullptr;
  int width_ = card_columns;
  int first_column_ = 0;
  bool marks_blanks_ = false;
  bool has_begun_ = false;
  /// The rows of cells since the last heading, and after how many of them an empty row came.
  std::vector<const SheetRow*> block_;
  std::vector<std::size_t> gaps_;
};

}  // namespace

void read_card_sheet(Sheet& sheet, CardList& cards) {
  // Spaces may divide the numbers, and a bar or a tab only the cards.
  const auto holds_a_row = [](const std::string& cell) {
    const std::vector<std::string_view> parts = words_of(cell);
    return count_of(parts) == card_columns &&
           std::ranges::all_of(parts, [](std::string_view part) { return card_cell(part).has_value(); });
  };
  const auto has_such = [&](const SheetRow& row) { return std::ranges::any_of(row.cells, holds_a_row); };
  if (!sheet.is_divided() || std::ranges::any_of(top_of(sheet.rows), has_such)) sheet.split_at_spaces();
  put_under_each_other(sheet);
  refuse_cards_without_rows(sheet);
  CardSheetReader(sheet, cards).read();
}

}  // namespace gamelog
