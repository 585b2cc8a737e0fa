#include "cards/check.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <set>

#include "core/error.hpp"
#include "core/util.hpp"

namespace gamelog {
namespace {

struct FaultText {
  std::string_view name;
  Phrase meaning;
};

constexpr std::array<FaultText, 12> fault_texts{{
    {"shape", phrase("it does not have 3 rows of 9 cells")},
    {"range", phrase("a number is outside 1 to 90")},
    {"duplicate", phrase("a number appears twice")},
    {"row_count", phrase("a row does not have 5 numbers")},
    {"column_range", phrase("a number is in the wrong column")},
    {"empty_column", phrase("a column is empty")},
    {"column_order", phrase("a column does not ascend")},
    {"corner_90", phrase("90 is not in the bottom right corner")},
    {"full_column", phrase("a column has three numbers")},
    {"single_columns", phrase("it does not have exactly three columns of one number")},
    {"run_filled", phrase("a row has three numbers in a run")},
    {"run_blank", phrase("a row has three blanks in a run")},
}};

constexpr unsigned all_columns = (1U << card_columns) - 1;

using Faults = std::set<Fault>;

bool in_range(int number) { return number >= 1 && number <= highest_number; }

bool three_bits_in_a_run(unsigned bits) { return (bits & (bits >> 1U) & (bits >> 2U)) != 0; }

void check_rows(const RawGrid& rows, Style style, Faults& faults) {
  std::bitset<highest_number + 1> seen;
  for (const auto& row : rows) {
    unsigned filled = 0;
    for (int column = 0; column < card_columns; ++column) {
      const int number = row[column];
      if (number == 0) continue;
      filled |= 1U << column;
      if (!in_range(number)) {
        faults.insert(Fault::range);
        continue;
      }
      if (seen[number]) faults.insert(Fault::duplicate);
      seen.set(number);
      if (column_of(number) != column) faults.insert(Fault::column_range);
    }
    if (std::popcount(filled) != numbers_a_row) faults.insert(Fault::row_count);
    if (style == Style::bingo && three_bits_in_a_run(filled)) faults.insert(Fault::run_filled);
    if (style == Style::bingo && three_bits_in_a_run(~filled & all_columns)) faults.insert(Fault::run_blank);
  }
  if (style == Style::tombola && seen[highest_number] && rows.back().back() != highest_number) {
    faults.insert(Fault::corner_90);
  }
}

void check_columns(const RawGrid& rows, Style style, Faults& faults) {
  int singles = 0;
  for (int column = 0; column < card_columns; ++column) {
    int filled = 0;
    int above = 0;
    for (const auto& row : rows) {
      if (row[column] == 0) continue;
      if (style != Style::tombola && filled > 0 && row[column] < above) faults.insert(Fault::column_order);
      above = row[column];
      ++filled;
    }
    if (filled == 0) faults.insert(Fault::empty_column);
    if (filled == 1) ++singles;
    if (style == Style::bingo && filled == card_rows) faults.insert(Fault::full_column);
  }
  if (style == Style::bingo && singles != 3) faults.insert(Fault::single_columns);
}

bool is_strip(std::span<const RawCard> cards) {
  std::bitset<highest_number + 1> seen;
  for (const RawCard& card : cards) {
    if (!is_playable(faults_of(card.rows, Style::uk))) return false;
    for (const auto& row : card.rows) {
      for (const int number : row) seen.set(number);
    }
  }
  return seen.all();
}

}  // namespace

std::string_view name_of(Fault fault) { return fault_texts.at(static_cast<std::size_t>(fault)).name; }

Phrase meaning_of(Fault fault) { return fault_texts.at(static_cast<std::size_t>(fault)).meaning; }

RawGrid raw_grid(const Grid& grid) {
  RawGrid rows;
  for (int row = 0; row < card_rows; ++row) rows.emplace_back(grid.row(row).begin(), grid.row(row).end());
  return rows;
}

std::vector<Fault> faults_of(const RawGrid& rows, Style style) {
  const auto full_width = [](const auto& row) { return count_of(row) == card_columns; };
  if (count_of(rows) != card_rows || !std::ranges::all_of(rows, full_width)) return {Fault::shape};
  Faults faults;
  check_rows(rows, style, faults);
  check_columns(rows, style, faults);
  return {faults.begin(), faults.end()};
}

bool is_playable(const std::vector<Fault>& faults) {
  return faults.empty() || faults.front() > Fault::row_count;
}

Grid playable_grid(const RawCard& card) {
  const std::vector<Fault> faults = faults_of(card.rows, Style::uk);
  if (!is_playable(faults)) {
    fail(Code::bad_file, message("card {} cannot be played: {} ({}); mend or remove it", card.label,
                                 meaning_of(faults.front()), name_of(faults.front())) +
                             tip("{} lists all faults", CommandName{"cards check"}));
  }
  Grid grid;
  for (int row = 0; row < card_rows; ++row) {
    std::ranges::transform(card.rows[row], grid.cells[row].begin(),
                           [](int number) { return static_cast<std::uint8_t>(number); });
  }
  return grid;
}

bool has_run_of_three(unsigned filled_columns) {
  return three_bits_in_a_run(filled_columns) || three_bits_in_a_run(~filled_columns & all_columns);
}

int count_strips(std::span<const RawCard> cards) {
  int strips = 0;
  for (; count_of(cards) >= cards_a_strip; cards = cards.subspan(cards_a_strip)) {
    if (is_strip(cards.first(cards_a_strip))) ++strips;
  }
  return strips;
}

}  // namespace gamelog
