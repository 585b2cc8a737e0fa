#pragma once

#include <vector>

#include "import/scores/written_match.hpp"

namespace gamelog::scores {

/// An app gives every game as many columns as its longest course has. This trims the holes at the end of each
/// match that are known to be no more than that, and then drops a par that does not fit what is left.
void trim_padding(std::vector<WrittenMatch>& matches, const Reading& reading);

}  // namespace gamelog::scores
