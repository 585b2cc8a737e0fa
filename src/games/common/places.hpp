#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace gamelog {

/// Sorts the best first and sets each one's `place`. Equals keep their order and share a place: 1, 2, 2, 4.
template <class Entry, class Better>
void assign_places(std::vector<Entry>& entries, const Better& better) {
  std::stable_sort(entries.begin(), entries.end(), better);
  for (std::size_t at = 0; at < entries.size(); ++at) {
    const bool tied = at > 0 && !better(entries[at - 1], entries[at]);
    entries[at].place = tied ? entries[at - 1].place : static_cast<int>(at) + 1;
  }
}

}  // namespace gamelog
