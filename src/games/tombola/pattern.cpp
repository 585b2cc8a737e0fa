#include "games/tombola/pattern.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "core/util.hpp"

namespace gamelog::tombola {
namespace {

int row_lacks(const Grid& grid, int row, const Drawn& drawn, int marks) {
  for (const int cell : grid.row(row)) marks -= drawn.has(cell) ? 1 : 0;
  return std::max(marks, 0);
}

/// The call that gave the row its `marks`-th mark, or a call later than any.
int row_met_at(const Grid& grid, int row, const Drawn& drawn, int marks) {
  std::vector<int> calls;
  for (const int cell : grid.row(row)) {
    if (drawn.has(cell)) calls.push_back(drawn.call_of(cell));
  }
  std::ranges::sort(calls);
  return count_of(calls) >= marks ? calls[marks - 1] : std::numeric_limits<int>::max();
}

}  // namespace

void Drawn::add(int number) {
  numbers_.push_back(number);
  if (!has(number)) call_of_[number] = calls();
}

RowSet rows_meeting(const Grid& grid, const Drawn& drawn, Pattern pattern) {
  RowSet rows;
  for (int row = 0; row < card_rows; ++row) rows[row] = row_lacks(grid, row, drawn, pattern.marks) == 0;
  return rows;
}

std::vector<int> numbers_of(RowSet rows) {
  std::vector<int> numbers;
  for (int row = 0; row < card_rows; ++row) {
    if (rows[row]) numbers.push_back(row + 1);
  }
  return numbers;
}

int lacking(const Grid& grid, const Drawn& drawn, Pattern pattern, RowSet left_out) {
  const auto lacks = [&](int row) {
    return left_out[row] ? highest_number : row_lacks(grid, row, drawn, pattern.marks);
  };
  const int top = lacks(0);
  const int middle = lacks(1);
  const int bottom = lacks(2);
  if (pattern.rows == 1) return std::min({top, middle, bottom});
  return top + middle + bottom - (pattern.rows == 2 ? std::max({top, middle, bottom}) : 0);
}

bool meets_with_last(const Grid& grid, const Drawn& drawn, Pattern pattern, RowSet left_out) {
  if (lacking(grid, drawn, pattern, left_out) != 0) return false;
  const RowSet met = rows_meeting(grid, drawn, pattern) & ~left_out;
  for (int row = 0; row < card_rows; ++row) {
    if (contains(grid.row(row), drawn.last())) return met[row];
  }
  return false;
}

Progress progress_of(const Grid& grid, const Drawn& drawn, Pattern pattern, RowSet left_out) {
  std::vector<std::tuple<int, int, int>> best_first;
  best_first.reserve(card_rows);
  for (int row = 0; row < card_rows; ++row) {
    if (left_out[row]) continue;
    best_first.emplace_back(row_lacks(grid, row, drawn, pattern.marks),
                            row_met_at(grid, row, drawn, pattern.marks), row);
  }
  std::ranges::sort(best_first);
  best_first.resize(count_of(best_first) < pattern.rows ? 0 : pattern.rows);

  Progress progress{
      .met_at = {}, .rows = {}, .lacking = lacking(grid, drawn, pattern, left_out), .missing = {}};
  if (progress.lacking == 0) progress.met_at = std::get<1>(best_first.back());
  for (const auto& [lacks, met_at, row] : best_first) {
    progress.rows.push_back(row + 1);
    for (const int number : grid.numbers_in_row(row)) {
      if (lacks > 0 && !drawn.has(number)) progress.missing.push_back(number);
    }
  }
  std::ranges::sort(progress.rows);
  std::ranges::sort(progress.missing);
  return progress;
}

}  // namespace gamelog::tombola
