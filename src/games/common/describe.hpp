#pragma once

#include <string_view>
#include <vector>

#include "core/json.hpp"
#include "core/table.hpp"
#include "games/common/common_state.hpp"

namespace gamelog {

/// How a game is to be described in JSON.
struct DescribeOptions {
  /// Empty while the secret must stay one.
  std::string_view public_secret{};
  /// A bulky member that the reader can do without.
  std::string_view without{};
};

/// Adds `players`, `winners`, `table` and `results`.
void describe_outcome(const CommonState& game, const Table& table, const std::vector<Standing>& results,
                      Json& into);

}  // namespace gamelog
