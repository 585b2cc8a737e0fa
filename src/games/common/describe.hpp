#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <vector>

#include "core/json.hpp"
#include "core/table.hpp"
#include "games/common/common_state.hpp"

// For the codec files that build a game's JSON; no other header includes this one.
namespace gamelog {

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

/// Adds `players`, `winners`, `table` and `results`.
void describe_outcome(const CommonState& game, const Table& table, const std::vector<Standing>& results,
                      Json& into);

}  // namespace gamelog
