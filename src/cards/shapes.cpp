#include "cards/shapes.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

#include "cards/check.hpp"

namespace gamelog {
namespace {

constexpr unsigned bottom_row = 1U << (card_rows - 1);

/// Every set of five columns that one row may fill.
std::vector<unsigned> row_patterns(CardForm form) {
  std::vector<unsigned> patterns;
  for (unsigned columns = 0; columns < 1U << card_columns; ++columns) {
    if (std::popcount(columns) != numbers_a_row) continue;
    if (form != CardForm::bingo || !has_run_of_three(columns)) patterns.push_back(columns);
  }
  return patterns;
}

/// The top two rows and the shape leave one choice for the third, which may or may not be a lawful row.
std::vector<Layout> layouts_of(const ByColumn& taken, CardForm form, const std::vector<unsigned>& patterns) {
  // A count from 1 to 3 is two bits, so all nine columns are added up at once.
  unsigned ones = 0;
  unsigned twos = 0;
  for (unsigned column = 0; column < card_columns; ++column) {
    ones |= (taken[column] & 1U) << column;
    twos |= (taken[column] >> 1U & 1U) << column;
  }
  std::vector<Layout> layouts;
  for (const unsigned top : patterns) {
    for (const unsigned middle : patterns) {
      const unsigned bottom = ones ^ top ^ middle;
      const unsigned carries = (top & middle) | (bottom & (top ^ middle));
      if (carries != twos || !std::ranges::binary_search(patterns, bottom)) continue;
      Layout layout{};
      for (unsigned column = 0; column < card_columns; ++column) {
        layout[column] = static_cast<std::uint8_t>((top >> column & 1U) | (middle >> column & 1U) << 1U |
                                                   (bottom >> column & 1U) << 2U);
      }
      if (form != CardForm::corner_filled || (layout.back() & bottom_row) != 0) layouts.push_back(layout);
    }
  }
  return layouts;
}

/// Steps through all counts from 1 to `most` in each column, like an odometer.
bool advance(ByColumn& taken, int most) {
  for (std::uint8_t& count : taken) {
    if (++count <= most) return true;
    count = 1;
  }
  return false;
}

/// How many columns, from the left, the form treats alike.
int interchangeable_columns(CardForm form) {
  if (form == CardForm::bingo) return 0;
  return form == CardForm::free ? card_columns : card_columns - 1;
}

class ShapeTable {
 public:
  explicit ShapeTable(CardForm form) : form_(form), patterns_(row_patterns(form)) {
    ByColumn taken{};
    taken.fill(1);
    for (bool more = true; more; more = advance(taken, form == CardForm::bingo ? 2 : card_rows)) {
      if (std::accumulate(taken.begin(), taken.end(), 0) == numbers_a_card) add(taken);
    }
  }

  const std::vector<Shape>& shapes() const { return shapes_; }

 private:
  void add(const ByColumn& taken) {
    ByColumn columns{};
    std::iota(columns.begin(), columns.end(), 0);
    std::sort(columns.begin(), columns.begin() + interchangeable_columns(form_), [&](int left, int right) {
      return std::pair(taken[left], left) < std::pair(taken[right], right);
    });
    ByColumn sorted{};
    std::ranges::transform(columns, sorted.begin(), [&](int column) { return taken[column]; });

    const auto [entry, is_new] = layouts_.try_emplace(sorted);
    if (is_new) entry->second = layouts_of(sorted, form_, patterns_);
    if (!entry->second.empty()) shapes_.push_back({taken, packed(taken), columns, &entry->second});
  }

  CardForm form_;
  std::vector<unsigned> patterns_;
  std::map<ByColumn, std::vector<Layout>> layouts_;
  std::vector<Shape> shapes_;
};

template <CardForm Form>
const std::vector<Shape>& shapes_built_once() {
  static const ShapeTable table(Form);
  return table.shapes();
}

}  // namespace

const std::vector<Shape>& shapes_of(CardForm form) {
  if (form == CardForm::bingo) return shapes_built_once<CardForm::bingo>();
  if (form == CardForm::free) return shapes_built_once<CardForm::free>();
  return shapes_built_once<CardForm::corner_filled>();
}

}  // namespace gamelog
