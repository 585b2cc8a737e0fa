#pragma once

#include <string_view>
#include <vector>

#include "import/scores/listing.hpp"

// Tells the players from the rows and columns that only sum them up, or that describe the course.
namespace gamelog::scores {

/// A label such as "Total", "Best", "SI" or "Length".
bool is_summary(std::string_view label);

/// Passes over the cards that are nobody's. A label that a player could have does that only where the numbers
/// bear it out, and where they may do so by chance, the match gets a fault.
void drop_summaries(std::vector<ListedCard>& cards, Sheet& sheet, int cap, WrittenMatch& match);

}  // namespace gamelog::scores
