#pragma once

#include <map>
#include <vector>

#include "import/scores/listing.hpp"

// A file may leave holes and rounds out, or call a hole "2L".
namespace gamelog::scores {

using Par = std::map<HoleLabel, int>;

/// Sets the match's holes, their numbers and par. Gives each its place in the order of play, from 1; a hole
/// that was closed has none.
std::map<HoleLabel, int> number_holes(const std::vector<ListedCard>& cards, const Par& par,
                                      const Reading& reading, WrittenMatch& match);

/// Sets the match's rounds. In a history, "round 5" may be the fifth week, and that match's only round.
std::map<int, int> number_rounds(const std::vector<ListedCard>& cards, const Reading& reading,
                                 WrittenMatch& match);

}  // namespace gamelog::scores
