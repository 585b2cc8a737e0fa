#pragma once

#include <string>
#include <vector>

#include "games/tombola/commands.hpp"
#include "games/tombola/state.hpp"

// The rules for who wins what.
namespace gamelog::tombola {

/// Gives out every prize that is due without a claim, and finishes the game if that was the last.
void settle_prizes(Draft& draft);

MaybeRefusal claim(Draft& draft, const ClaimCards& command);
MaybeRefusal claim(Draft& draft, const ClaimNumbers& command);

/// The cards that could take the open prize and lack exactly `numbers` for it, in card order.
std::vector<std::string> cards_lacking(const State& state, int numbers);

/// Why the card may not take the open prize now; nothing if it may.
MaybeRefusal obstacle_for(const State& state, const std::string& label, const CardInPlay& card);

}  // namespace gamelog::tombola
