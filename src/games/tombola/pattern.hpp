#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "cards/card.hpp"

namespace gamelog::tombola {

/// The numbers that are out, in the order of their calls.
class Drawn {
 public:
  void add(int number);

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

/// What a prize asks of a card: so many rows, each with so many marks.
struct Pattern {
  int rows;
  int marks;

  int numbers() const { return rows * marks; }
  bool operator==(const Pattern&) const = default;
};

inline constexpr Pattern whole_card{card_rows, numbers_a_row};

/// Some of a card's rows; the top one is bit 0.
using RowSet = std::bitset<card_rows>;

/// The rows that have as many marks as the pattern asks of each.
RowSet rows_meeting(const Grid& grid, const Drawn& drawn, Pattern pattern);

/// From 1, as people count them.
std::vector<int> numbers_of(RowSet rows);

// In what follows, the rows `left_out` count for nothing.

/// How many more numbers the card needs at the least; 0 if it meets the pattern.
int lacking(const Grid& grid, const Drawn& drawn, Pattern pattern, RowSet left_out);

/// Whether the card meets the pattern in a way that the last number is part of.
bool meets_with_last(const Grid& grid, const Drawn& drawn, Pattern pattern, RowSet left_out);

/// How a card stands towards a pattern.
struct Progress {
  /// The call at which it first met the pattern.
  std::optional<int> met_at;
  /// The rows, from 1, that did so, or else that come closest. Empty if too few are left.
  std::vector<int> rows;
  int lacking;
  /// While it lacks any: the numbers of those rows that are not out.
  std::vector<int> missing;
};

Progress progress_of(const Grid& grid, const Drawn& drawn, Pattern pattern, RowSet left_out);

}  // namespace gamelog::tombola
