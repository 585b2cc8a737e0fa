#pragma once

#include "import/scores/listing.hpp"

namespace gamelog::scores {

/// Gives the match its players with their scores, its size and its par, and a fault for each cell that cannot
/// be read.
void read_cards(std::vector<ListedCard> cards, Sheet& sheet, const ScoreTable& table, const Reading& reading,
                WrittenMatch& match);

}  // namespace gamelog::scores
