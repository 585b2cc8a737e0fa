#pragma once

#include <set>
#include <span>
#include <string>

#include "games/minigolf/state.hpp"

namespace gamelog::minigolf {

/// A club match among others.
struct Played : State {
  std::int64_t id = 0;
  std::optional<std::string> date{};
};

/// By id.
using Matches = std::span<const Played>;

/// By date, with those that have none first.
std::vector<const Played*> in_order_of_play(Matches matches);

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
