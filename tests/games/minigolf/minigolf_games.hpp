#pragma once

#include "games/given.hpp"

// The events and matches that the tests of minigolf's rules start from.
namespace gamelog::minigolf {

using testing::creating;
using testing::Refused;
using Given = testing::Given<Rules>;
using Events = Given::Events;

inline constexpr PlayerNumber anna = 1;
inline constexpr PlayerNumber bruno = 2;

inline testing::Outcome gives(const Events& move) { return Given::gives_moves({move}); }

inline GameCreated created(const Settings& settings) {
  const std::string rules(scoring_names.at(static_cast<std::size_t>(settings.scoring)));
  return {{.uuid = testing::fresh.uuid, .kind = "minigolf", .rules = rules}, settings};
}

/// Between Anna and Bruno.
inline Given match(const Settings& settings) {
  return Given({created(settings), PlayerJoined{anna, "Anna"}, PlayerJoined{bruno, "Bruno"}});
}

inline HoleScored scored(int hole, PlayerNumber player, std::optional<int> points) {
  return {1, hole, player, points};
}

}  // namespace gamelog::minigolf
