#pragma once

#include <span>

#include "games/tombola/commands.hpp"
#include "games/tombola/state.hpp"

// The rules for games in which a prize must be called out.
namespace gamelog::tombola {

MaybeRefusal claim(Draft& draft, const Claim& command, std::string_view secret);

/// The claim that led to these wins of one prize.
Claim reconstruct_claim(std::span<const PrizeWon> wins, const Roster& players);

/// Advice for callers who come just too late: they tied for the prize of that step, which went to others on
/// this very ball. Nothing if they did not.
std::optional<Message> missed_tie(const State& state, const Claim& callers, int step);

/// The same for any prize, the latest first.
std::optional<Message> missed_tie(const State& state, const Claim& callers);

}  // namespace gamelog::tombola
