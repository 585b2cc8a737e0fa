#pragma once

#include "core/json.hpp"

namespace gamelog {

/// The steps from one value to another, as a short list. `[path, value]` sets a value, and
/// `[path, start, count, items]` puts the items in place of so many in a list.
///
/// RFC 6902, which the JSON library has, would rewrite all of a list that follows an insertion.
Json patch_between(const Json& before, const Json& after);

}  // namespace gamelog
