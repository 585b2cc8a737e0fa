#include "cards/strip_odds.hpp"

#include <algorithm>
#include <numeric>

namespace gamelog {
namespace {

/// The ways to pick `taken` (up to 3) of `left` (up to 11) numbers.
constexpr auto choose = [] {
  std::array<std::array<double, card_rows + 1>, 12> table{};
  for (int left = 0; left < 12; ++left) {
    table[left][0] = 1;
    for (int taken = 1; taken <= std::min(left, card_rows); ++taken) {
      table[left][taken] = table[left - 1][taken - 1] + table[left - 1][taken];
    }
  }
  return table;
}();

std::uint64_t packed(const ByColumn& tally) {
  return std::accumulate(tally.begin(), tally.end(), std::uint64_t{0},
                         [](std::uint64_t bits, std::uint8_t count) { return bits << 4U | count; });
}

/// Whether, once the shape is taken, each column has enough and not too many numbers for the other cards.
bool leaves_room(const ByColumn& left, const Shape& shape, int other_cards, int most_a_card) {
  for (int column = 0; column < card_columns; ++column) {
    const int remaining = left[column] - shape.taken[column];
    if (remaining < other_cards || remaining > other_cards * most_a_card) return false;
  }
  return true;
}

/// A stable insertion sort of the tally, which moves `columns` along with it.
void sort_together(ByColumn& tally, ByColumn& columns) {
  for (int sorted = 1; sorted < card_columns; ++sorted) {
    for (int at = sorted; at > 0 && tally[at - 1] > tally[at]; --at) {
      std::swap(tally[at - 1], tally[at]);
      std::swap(columns[at - 1], columns[at]);
    }
  }
}

}  // namespace

StripOdds::StripOdds(Style style) : style_(style), first_stage_(stage_for(column_sizes, cards_a_strip)) {}

double StripOdds::strips() const {
  // A tombola strip is counted with the card that holds 90 first, and that card may stand anywhere.
  return stages_[first_stage_].ways * (style_ == Style::tombola ? cards_a_strip : 1);
}

const StripOdds::Step& StripOdds::step(std::uint16_t stage, double fraction) const {
  const Stage& here = stages_[stage];
  const double target = fraction * here.ways;
  // A binary search without branches: the targets are random, so half of all branches would be mispredicted.
  std::size_t first = 0;
  for (std::size_t count = here.steps.size(); count > 1; count -= count / 2) {
    first += here.running_weight[first + (count / 2) - 1] <= target ? count / 2 : 0;
  }
  return here.steps[first];
}

std::uint16_t StripOdds::stage_for(const ByColumn& left, int cards_left) {
  const std::uint64_t tally = packed(left);
  if (const auto known = stage_by_tally_.find(tally); known != stage_by_tally_.end()) return known->second;
  Stage stage = cards_left == 0 ? Stage{{}, {}, 1} : weigh_steps(left, cards_left);
  const auto number = static_cast<std::uint16_t>(stages_.size());
  stages_.push_back(std::move(stage));
  stage_by_tally_.emplace(tally, number);
  return number;
}

StripOdds::Stage StripOdds::weigh_steps(const ByColumn& left, int cards_left) {
  const bool bingo = style_ == Style::bingo;
  const bool holds_90 = style_ == Style::tombola && cards_left == cards_a_strip;
  const CardForm usual_form = bingo ? CardForm::bingo : CardForm::free;
  Stage stage;
  for (const Shape& shape : shapes_of(holds_90 ? CardForm::corner_filled : usual_form)) {
    if (!leaves_room(left, shape, cards_left - 1, bingo ? 2 : card_rows)) continue;
    auto weight = static_cast<double>(shape.layouts->size());
    ByColumn remaining{};
    ByColumn columns{};
    for (std::uint8_t column = 0; column < card_columns; ++column) {
      const int settled = holds_90 && column == card_columns - 1 ? 1 : 0;
      weight *= choose[left[column] - settled][shape.taken[column] - settled];
      remaining[column] = static_cast<std::uint8_t>(left[column] - shape.taken[column]);
      columns[column] = column;
    }
    if (!bingo) sort_together(remaining, columns);

    const std::uint16_t next = stage_for(remaining, cards_left - 1);
    if (stages_[next].ways == 0) continue;
    stage.ways += weight * stages_[next].ways;
    stage.steps.push_back({&shape, next, columns});
    stage.running_weight.push_back(stage.ways);
  }
  return stage;
}

}  // namespace gamelog
