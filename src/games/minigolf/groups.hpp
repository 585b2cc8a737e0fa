#pragma once

#include <array>
#include <vector>

#include "games/minigolf/state.hpp"

// Who goes round with whom.
namespace gamelog::minigolf {

enum class StartOrder : std::uint8_t { list, standings };
inline constexpr std::array<std::string_view, 2> start_order_names{"list", "standings"};

inline constexpr int usual_group_size = 3;

/// Divides the players who have not withdrawn into as few groups as that size allows, as even as can be. By
/// the standings, the leaders start last, in a full group.
std::vector<std::vector<PlayerNumber>> groups_of(const State& state, int size, StartOrder order);

/// The rounds that somebody has yet to complete. Once all are complete, all of them.
std::vector<int> rounds_to_play(const State& state);

}  // namespace gamelog::minigolf
