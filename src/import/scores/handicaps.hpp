#pragma once

#include <optional>
#include <vector>

#include "import/scores/listing.hpp"

// gamelog takes a handicap off the total. Some apps add it, and only a net score shows which.
namespace gamelog::scores {

struct StatedNet {
  CellAt cell;
  /// What it is the net of.
  int strokes;
  int rounds;
};

struct StatedHandicap {
  /// Its place among the match's cards.
  std::size_t card;
  CellAt cell;
  std::vector<StatedNet> nets{};
};

/// Gives the cards their handicaps, as strokes to take off, and the match a fault for each that is in doubt.
void settle_handicaps(const std::vector<StatedHandicap>& handicaps, Sheet& sheet, WrittenMatch& match);

}  // namespace gamelog::scores
