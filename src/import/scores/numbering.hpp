#pragma once

#include <map>
#include <vector>

#include "import/scores/listing.hpp"

// A match counts its holes and rounds from 1, where a file may leave some out or call them "2L".
namespace gamelog::scores {

using Par = std::map<HoleLabel, int>;

/// Sets the match's holes and par. A hole that was closed gets no number.
std::map<HoleLabel, int> number_holes(const std::vector<ListedCard>& cards, const Par& par,
                                      const Reading& reading, WrittenMatch& match);

/// Sets the match's rounds. In a history, "round 5" may be the fifth week, and that match's only round.
std::map<int, int> number_rounds(const std::vector<ListedCard>& cards, const Reading& reading,
                                 WrittenMatch& match);

}  // namespace gamelog::scores
