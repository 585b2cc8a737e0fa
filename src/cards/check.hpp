#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cards/card.hpp"
#include "core/phrase.hpp"

namespace gamelog {

enum class Fault : std::uint8_t {
  // A card with one of these cannot be played.
  shape,
  range,
  duplicate,
  row_count,
  // These only break a style.
  column_range,
  empty_column,
  column_order,
  corner_90,
  full_column,
  single_columns,
  run_filled,
  run_blank,
};

std::string_view name_of(Fault fault);
Phrase meaning_of(Fault fault);

/// Cells as somebody wrote them down, which may not be a card at all.
using RawGrid = std::vector<std::vector<int>>;

struct RawCard {
  std::string label;
  RawGrid rows;
};

RawGrid raw_grid(const Grid& grid);

/// Each fault once, in the order of the enumeration.
std::vector<Fault> faults_of(const RawGrid& rows, Style style);
bool is_playable(const std::vector<Fault>& faults);

/// The grid of a playable card. Throws `bad_file`, with the faults, for any other.
Grid playable_grid(const RawCard& card);

/// Whether a row, given as one bit for each filled column, has three filled or three blank cells in a run.
bool has_run_of_three(unsigned filled_columns);

/// How many of the consecutive sixes hold each number from 1 to 90 once.
int count_strips(std::span<const RawCard> cards);

}  // namespace gamelog
