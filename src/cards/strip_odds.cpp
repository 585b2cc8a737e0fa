#include "cards/strip_odds.hpp"

#include <algorithm>
#include <span>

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

/// 1 if no column of `low` is above the same one of `high`, else 0. All nine are compared in one subtraction.
unsigned none_above(std::uint64_t low, std::uint64_t high) {
  constexpr std::uint64_t guards = in_every_column(1U << (bits_a_column - 1));
  return (((high | guards) - low) & guards) == guards ? 1 : 0;
}

/// A stable counting sort of the tally. Returns the column that each entry came from.
ByColumn sort_columns(ByColumn& tally) {
  // A nibble for each count: how many columns have fewer.
  std::uint64_t places = 0;
#pragma GCC unroll 9
  for (const std::uint8_t count : tally) places += 0x1111'1111'1111'1110U << (4U * count);
  const ByColumn unsorted = tally;
  ByColumn columns{};
#pragma GCC unroll 9
  for (std::uint8_t column = 0; column < card_columns; ++column) {
    const unsigned nibble = 4U * unsorted[column];
    const std::size_t place = places >> nibble & 0xFU;
    places += std::uint64_t{1} << nibble;
    tally[place] = unsorted[column];
    columns[place] = column;
  }
  return columns;
}

}  // namespace

StripOdds::StripOdds(Style style) : style_(style) {
  const std::size_t stages = style == Style::bingo ? 5'600 : 200;
  stages_.reserve(stages);
  stage_by_tally_.reserve(stages);
  first_stage_ = stage_for(packed(column_sizes), cards_a_strip);
}

double StripOdds::strips() const {
  // A tombola strip is counted with the card that holds 90 first, and that card may stand anywhere.
  return stages_[first_stage_].ways * (style_ == Style::tombola ? cards_a_strip : 1);
}

StripOdds::Step StripOdds::step(std::uint16_t stage, double fraction) const {
  const Stage& here = stages_[stage];
  const double target = fraction * here.ways;
  // A binary search without branches: the targets are random, so half of all branches would be mispredicted.
  std::size_t first = 0;
  for (std::size_t count = here.steps.size(); count > 1; count -= count / 2) {
    first += here.running_weight[first + (count / 2) - 1] <= target ? count / 2 : 0;
  }
  const Shape& shape = (*here.shapes)[here.steps[first].shape];
  std::uint64_t remaining = here.tally - shape.packed;
  return {&shape, here.steps[first].next_stage, put_in_order(remaining)};
}

ByColumn StripOdds::put_in_order(std::uint64_t& tally) const {
  if (style_ == Style::bingo) return {0, 1, 2, 3, 4, 5, 6, 7, 8};
  ByColumn counts = unpacked(tally);
  const ByColumn columns = sort_columns(counts);
  tally = packed(counts);
  return columns;
}

std::uint16_t StripOdds::stage_for(std::uint64_t left, int cards_left) {
  if (const auto known = stage_by_tally_.find(left); known != stage_by_tally_.end()) return known->second;
  Stage stage = cards_left == 0 ? Stage{0, nullptr, {}, {}, 1} : weigh_steps(left, cards_left);
  const auto number = static_cast<std::uint16_t>(stages_.size());
  stages_.push_back(std::move(stage));
  stage_by_tally_.emplace(left, number);
  return number;
}

StripOdds::Stage StripOdds::weigh_steps(std::uint64_t tally, int cards_left) {
  const bool bingo = style_ == Style::bingo;
  const bool holds_90 = style_ == Style::tombola && cards_left == cards_a_strip;
  const CardForm usual_form = bingo ? CardForm::bingo : CardForm::free;
  const ByColumn left = unpacked(tally);
  // What each column must, and may, keep for the other cards.
  const std::uint64_t fewest = in_every_column(cards_left - 1);
  const std::uint64_t most = fewest * (bingo ? 2 : card_rows);

  Stage& stage = drafts_[cards_left];
  stage.steps.clear();
  stage.running_weight.clear();
  stage.ways = 0;
  // Sifted first and without a branch, since whether a shape fits is unpredictable.
  const std::vector<Shape>& shapes = shapes_of(holds_90 ? CardForm::corner_filled : usual_form);
  stage.tally = tally;
  stage.shapes = &shapes;
  std::vector<const Shape*> fitting(shapes.size());
  std::size_t count = 0;
  for (const Shape& shape : shapes) {
    fitting[count] = &shape;
    count += none_above(shape.packed + fewest, tally) & none_above(tally, shape.packed + most);
  }
  for (const Shape* const fit : std::span(fitting).first(count)) {
    const Shape& shape = *fit;
    auto weight = static_cast<double>(shape.layouts->size());
#pragma GCC unroll 8
    for (int column = 0; column < card_columns - 1; ++column)
      weight *= choose[left[column]][shape.taken[column]];
    const int settled = holds_90 ? 1 : 0;
    weight *= choose[left.back() - settled][shape.taken.back() - settled];

    std::uint64_t remaining = tally - shape.packed;
    put_in_order(remaining);
    const std::uint16_t next = stage_for(remaining, cards_left - 1);
    if (stages_[next].ways == 0) continue;
    stage.ways += weight * stages_[next].ways;
    stage.steps.push_back({static_cast<std::uint16_t>(fit - shapes.data()), next});
    stage.running_weight.push_back(stage.ways);
  }
  return stage;
}

}  // namespace gamelog
