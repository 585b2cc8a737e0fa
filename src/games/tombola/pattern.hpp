#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cards/card.hpp"

namespace gamelog::tombola {

/// The numbers that are out, in the order of their calls.
class Drawn {
 public:
  void add(int number);
  /// Puts a number that is not out in the place of that call's.
  void replace(int call, int number);

  const std::vector<int>& numbers() const { return numbers_; }
  int calls() const { return static_cast<int>(numbers_.size()); }
  /// 0 before the first call.
  int last() const { return numbers_.empty() ? 0 : numbers_.back(); }
  /// 0 for a number that is not out, and for a blank cell.
  int call_of(int number) const { return call_of_[number]; }
  bool has(int number) const { return call_of(number) != 0; }

 private:
  std::vector<int> numbers_;
  std::array<int, highest_number + 1> call_of_{};
};

/// Some of a card's 15 numbers, row by row from the left; the first is bit 0.
using Places = std::uint32_t;

inline constexpr Places all_places = (1U << numbers_a_card) - 1;

/// The places of the numbers that are out.
Places marked_on(const Grid& grid, const Drawn& drawn);

/// One way to win: so many of these numbers.
struct Shape {
  Places places = 0;
  int needed = 0;

  bool operator==(const Shape&) const = default;
};

/// Reads "00100/01010/10101", or with ":3" after it for any three of those.
std::optional<Shape> shape_written(std::string_view text);

/// What a prize asks of a card: any one of its shapes.
class Pattern {
 public:
  void add(Shape shape);

  /// In an order of their own, so that patterns with the same shapes are equal.
  const std::vector<Shape>& shapes() const { return shapes_; }
  bool is_whole_card() const;
  /// Whether any one row can win it. Row rules concern no other.
  bool is_for_any_row() const;
  bool operator==(const Pattern&) const = default;

 private:
  std::vector<Shape> shapes_;
};

std::vector<std::string> texts_of(const Pattern& pattern);

/// So many numbers in one row.
Pattern any_row(int needed);

/// Some of a card's rows; the top one is bit 0.
using RowSet = std::bitset<card_rows>;

/// The rows of the shapes that are met.
RowSet rows_meeting(Places marked, const Pattern& pattern);

/// From 1, as people count them.
std::vector<int> numbers_of(RowSet rows);

// In what follows, a shape counts for nothing if it touches a row that is `left_out`.

/// How many more numbers the card needs at the least; 0 if it meets the pattern.
int lacking(Places marked, const Pattern& pattern, RowSet left_out);

/// Whether the card meets the pattern in a way that the last number is part of.
bool meets_with_last(const Grid& grid, const Drawn& drawn, const Pattern& pattern, RowSet left_out);

/// How a card stands towards a pattern, by the shape that it met first, or else comes closest to.
struct Progress {
  Shape shape{};
  std::optional<int> met_at{};
  /// The shape's rows, from 1. Empty if no shape is left.
  std::vector<int> rows{};
  int lacking = highest_number;
  /// While it lacks any: the shape's numbers that are not out.
  std::vector<int> missing{};

  /// Whether people know the shape by its rows: it is one row, or all of two.
  bool is_told_by_rows() const;
};

Progress progress_of(const Grid& grid, const Drawn& drawn, const Pattern& pattern, RowSet left_out);

}  // namespace gamelog::tombola
