#pragma once

#include <span>

#include "games/tombola/commands.hpp"
#include "games/tombola/state.hpp"

// The rules for games in which a prize must be called out.
namespace gamelog::tombola {

MaybeRefusal claim(Draft& draft, const Claim& command, std::string_view secret);

/// The claim that these wins, of one prize, answered.
Claim claim_behind(std::span<const PrizeWon> wins, const Roster& players);

/// If the callers tied for the prize of that step, which went to others on this very ball: that they did,
/// and how to put it right.
std::optional<Message> missed_tie(const State& state, const Claim& callers, int step);

/// The same for the latest prize of which it is true.
std::optional<Message> missed_tie(const State& state, const Claim& callers);

}  // namespace gamelog::tombola
