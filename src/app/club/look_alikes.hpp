#pragma once

#include <set>
#include <string>
#include <vector>

#include "games/minigolf/look_alikes.hpp"
#include "service/service.hpp"

// Warnings about names that enter a season, and that may be slips for those of its regulars.
namespace gamelog::app {

/// For the season's `new_matches`, and for `others` that are not stored.
std::vector<Message> look_alikes_in(Service& service, const std::string& season,
                                    const std::set<GameId>& new_matches,
                                    std::vector<minigolf::Lineup> others = {});

/// For a move in any game.
std::vector<Message> look_alikes_after(Service& service, const Reply& reply);

}  // namespace gamelog::app
