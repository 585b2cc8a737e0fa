#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cards/card.hpp"

namespace gamelog {

/// One small value for each column of a card.
using ByColumn = std::array<std::uint8_t, card_columns>;

/// Which cells of a card are filled: for each column, one bit a row (bit 0 is the top).
using Layout = ByColumn;

/// How many numbers each column of a card holds, with every layout that does so.
///
/// Where a style treats columns alike, shapes that are permutations of each other share one list of
/// layouts: entry `i` of a layout then describes column `layout_columns[i]`.
struct Shape {
  ByColumn taken;
  ByColumn layout_columns;
  const std::vector<Layout>* layouts;
};

enum class CardForm : std::uint8_t {
  free,           ///< one to three numbers a column
  corner_filled,  ///< the same, with a number in the bottom right corner
  bingo,          ///< no full column, and no run of three in a row
};

/// Every shape that has a layout, in a fixed order.
const std::vector<Shape>& shapes_of(CardForm form);

}  // namespace gamelog
