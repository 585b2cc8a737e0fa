#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cards/card.hpp"

namespace gamelog {

/// One small value for each column of a card.
using ByColumn = std::array<std::uint8_t, card_columns>;

/// The same values in one word, where they can all be added or compared at once.
inline constexpr unsigned bits_a_column = 7;

constexpr std::uint64_t packed(const ByColumn& values) {
  std::uint64_t word = 0;
#pragma GCC unroll 9
  for (unsigned column = 0; column < card_columns; ++column)
    word |= std::uint64_t{values[column]} << (column * bits_a_column);
  return word;
}

constexpr ByColumn unpacked(std::uint64_t word) {
  ByColumn values{};
#pragma GCC unroll 9
  for (unsigned column = 0; column < card_columns; ++column)
    values[column] = word >> (column * bits_a_column) & 0x7FU;
  return values;
}

constexpr std::uint64_t in_every_column(std::uint64_t value) {
  return value * packed({1, 1, 1, 1, 1, 1, 1, 1, 1});
}

/// Which cells of a card are filled: for each column, one bit a row (bit 0 is the top).
using Layout = ByColumn;

/// How many numbers each column of a card holds, with every layout that does so.
///
/// Where a style treats columns alike, shapes that are permutations of each other share one list of
/// layouts: entry `i` of a layout then describes column `layout_columns[i]`.
struct Shape {
  ByColumn taken;
  std::uint64_t packed;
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
