#include "games/tombola/pattern.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

#include "core/text.hpp"
#include "core/util.hpp"

namespace gamelog::tombola {
namespace {

constexpr Places places_in_row(int row) { return ((1U << numbers_a_row) - 1) << (row * numbers_a_row); }

Places places_in(RowSet rows) {
  return (rows[0] ? places_in_row(0) : 0) | (rows[1] ? places_in_row(1) : 0) |
         (rows[2] ? places_in_row(2) : 0);
}

RowSet rows_of(Shape shape) {
  RowSet rows;
  for (int row = 0; row < card_rows; ++row) rows[row] = (shape.places & places_in_row(row)) != 0;
  return rows;
}

int lacks(Places marked, Shape shape) {
  return std::max(shape.needed - std::popcount(marked & shape.places), 0);
}

std::string shape_text(Shape shape) {
  std::string text;
  for (unsigned place = 0; place < numbers_a_card; ++place) {
    if (place > 0 && place % numbers_a_row == 0) text += '/';
    text += (shape.places >> place & 1U) == 0 ? '0' : '1';
  }
  return shape.needed == std::popcount(shape.places) ? text : text + ':' + std::to_string(shape.needed);
}

Progress progress_towards(Shape shape, const Grid& grid, const Drawn& drawn) {
  Progress progress{.shape = shape, .rows = numbers_of(rows_of(shape))};
  std::vector<int> calls;
  Places place = 1;
  for (int row = 0; row < card_rows; ++row) {
    for (const int number : grid.numbers_in_row(row)) {
      if ((shape.places & place) != 0)
        drawn.has(number) ? calls.push_back(drawn.call_of(number)) : progress.missing.push_back(number);
      place <<= 1U;
    }
  }
  progress.lacking = std::max(shape.needed - count_of(calls), 0);
  std::ranges::sort(progress.missing);
  if (progress.lacking > 0) return progress;
  std::ranges::sort(calls);
  progress.met_at = calls[shape.needed - 1];
  progress.missing.clear();
  return progress;
}

}  // namespace

void Drawn::add(int number) {
  numbers_.push_back(number);
  if (!has(number)) call_of_[number] = calls();
}

void Drawn::replace(int call, int number) {
  call_of_[std::exchange(numbers_.at(call - 1), number)] = 0;
  call_of_[number] = call;
}

Places marked_on(const Grid& grid, const Drawn& drawn) {
  Places marked = 0;
  unsigned place = 0;
  for (const auto& row : grid.cells) {
    for (const int cell : row) {
      marked |= (drawn.has(cell) ? 1U : 0U) << place;
      place += cell == 0 ? 0 : 1;
    }
  }
  return marked;
}

std::optional<Shape> shape_written(std::string_view text) {
  const auto colon = text.find(':');
  const std::vector<std::string_view> rows = split(trim(text.substr(0, colon)), '/');
  if (rows.size() != card_rows) return std::nullopt;
  Shape shape;
  for (Places place = 1; const std::string_view row : rows) {
    if (row.size() != numbers_a_row || row.find_first_not_of("01") != std::string_view::npos)
      return std::nullopt;
    for (const char digit : row) {
      shape.places |= digit == '1' ? place : 0;
      place <<= 1U;
    }
  }
  const int all = std::popcount(shape.places);
  const auto needed = colon == std::string_view::npos ? all : parse_decimal(trim(text.substr(colon + 1)));
  if (needed < 1 || needed > all) return std::nullopt;
  shape.needed = static_cast<int>(needed.value());
  return shape;
}

void Pattern::add(Shape shape) {
  if (contains(shapes_, shape)) return;
  shapes_.push_back(shape);
  std::ranges::sort(shapes_, {}, [](Shape each) { return std::pair(each.places, each.needed); });
}

bool Pattern::is_whole_card() const {
  return shapes_.size() == 1 && shapes_.front().needed == numbers_a_card;
}

bool Pattern::is_for_any_row() const {
  return shapes_.size() == card_rows && *this == any_row(shapes_.front().needed);
}

std::vector<std::string> texts_of(const Pattern& pattern) {
  std::vector<std::string> texts;
  std::ranges::transform(pattern.shapes(), std::back_inserter(texts), shape_text);
  return texts;
}

Pattern any_row(int needed) {
  Pattern pattern;
  for (int row = 0; row < card_rows; ++row) pattern.add({places_in_row(row), needed});
  return pattern;
}

RowSet rows_meeting(Places marked, const Pattern& pattern) {
  RowSet rows;
  for (const Shape shape : pattern.shapes()) {
    if (lacks(marked, shape) == 0) rows |= rows_of(shape);
  }
  return rows;
}

std::vector<int> numbers_of(RowSet rows) {
  std::vector<int> numbers;
  for (int row = 0; row < card_rows; ++row) {
    if (rows[row]) numbers.push_back(row + 1);
  }
  return numbers;
}

int lacking(Places marked, const Pattern& pattern, RowSet left_out) {
  const Places barred = places_in(left_out);
  int least = highest_number;
  for (const Shape shape : pattern.shapes()) {
    if ((shape.places & barred) == 0) least = std::min(least, lacks(marked, shape));
  }
  return least;
}

bool meets_with_last(const Grid& grid, const Drawn& drawn, const Pattern& pattern, RowSet left_out) {
  Drawn last;
  last.add(drawn.last());
  return std::ranges::any_of(pattern.shapes(), [&](Shape shape) {
    return (rows_of(shape) & left_out).none() && lacks(marked_on(grid, drawn), shape) == 0 &&
           (shape.places & marked_on(grid, last)) != 0;
  });
}

bool Progress::is_told_by_rows() const {
  return shape.places == places_in(rows_of(shape)) &&
         (rows.size() == 1 || (rows.size() == 2 && shape.needed == 2 * numbers_a_row));
}

Progress progress_of(const Grid& grid, const Drawn& drawn, const Pattern& pattern, RowSet left_out) {
  Progress best;
  for (const Shape shape : pattern.shapes()) {
    if ((rows_of(shape) & left_out).any()) continue;
    Progress progress = progress_towards(shape, grid, drawn);
    if (std::tie(progress.lacking, progress.met_at) < std::tie(best.lacking, best.met_at))
      best = std::move(progress);
  }
  return best;
}

}  // namespace gamelog::tombola
