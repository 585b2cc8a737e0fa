#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"

namespace gamelog {

inline constexpr int highest_number = 90;
inline constexpr int card_rows = 3;
inline constexpr int card_columns = 9;
inline constexpr int numbers_a_row = 5;
inline constexpr int numbers_a_card = card_rows * numbers_a_row;
inline constexpr int cells_a_card = card_rows * card_columns;
inline constexpr int cards_a_strip = 6;

/// Tambola and loto have the cards of `uk`, and prizes of their own.
enum class Style : std::uint8_t { tombola, bingo, uk, tambola, loto };
inline constexpr std::array<std::string_view, 5> style_names{"tombola", "bingo", "uk", "tambola", "loto"};

/// The cells of a playable card, 0 for a blank. The cartellone's cards have five columns.
struct Grid {
  std::array<std::array<std::uint8_t, card_columns>, card_rows> cells{};
  std::uint8_t columns = card_columns;

  std::span<const std::uint8_t> row(int index) const { return {cells[index].data(), columns}; }
  std::vector<int> numbers_in_row(int index) const;
  bool has(int number) const;
  bool operator==(const Grid&) const = default;
};

using Strip = std::array<Grid, cards_a_strip>;

/// A list of the rows, each a list of its cells.
Json grid_json(const Grid& grid);
/// The same as text, for the millions of cards of a long print run.
std::string grid_text(const Grid& grid, std::string_view comma = ",");

struct Card {
  std::string label;
  Grid grid;
};

/// A card of a print run.
struct NumberedCard {
  std::int64_t number;
  std::int64_t strip;
  Grid grid;
};

/// The column, from 0, in which a number belongs.
constexpr int column_of(int number) { return number == highest_number ? card_columns - 1 : number / 10; }

/// The cartellone's six cards, C1 to C6.
std::vector<Card> board_cards();
bool is_board_label(std::string_view label);

/// A label as it is stored: a clean name, without leading zeros if it is all digits.
std::string clean_label(std::string_view text);

/// Card order: numbered cards, then other labels with their digits read as numbers, then the cartellone.
/// Labels that differ only in the case of Latin letters are the same label.
struct CardOrder {
  using is_transparent = void;
  bool operator()(std::string_view first, std::string_view second) const;
};

}  // namespace gamelog
