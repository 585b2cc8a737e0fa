#pragma once

#include <set>
#include <span>
#include <string>

#include "games/minigolf/state.hpp"

namespace gamelog::minigolf {

using Matches = std::span<const State>;

/// Knows a player from match to match. Names that are loosely the same are one player, unless one match has
/// both.
class SeasonNames {
 public:
  explicit SeasonNames(Matches matches);

  std::string key_of(std::string_view name) const;
  /// The player of that match who is the same person.
  std::optional<PlayerNumber> find(const State& match, std::string_view name) const;

 private:
  std::set<std::string> ambiguous_;
};

}  // namespace gamelog::minigolf
