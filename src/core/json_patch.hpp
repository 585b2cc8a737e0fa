#pragma once

#include "core/json.hpp"

namespace gamelog {

/// The steps from one value to another, as a short list. `[path, value]` sets a value, and
/// `[path, start, count, items]` puts the items in place of so many in a list.
///
/// The JSON library's `diff` rewrites all of a list after an insertion. For each of the first twelve scores
/// of 120 players it sent every phone 8 to 11 kB, where this sends 0.5 to 0.8 kB.
Json patch_between(const Json& before, const Json& after);

}  // namespace gamelog
