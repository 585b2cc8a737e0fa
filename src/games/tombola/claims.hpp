#pragma once

#include <span>

#include "games/tombola/commands.hpp"
#include "games/tombola/state.hpp"

// The rules for games in which a prize must be called out.
namespace gamelog::tombola {

MaybeRefusal claim(Draft& draft, const Claim& command, std::string_view secret);

/// The claim that led to these wins of one prize.
Claim reconstruct_claim(std::span<const PrizeWon> wins, const Roster& players);

/// Decides the prize of these wins again, among those of its callers who may take it. It stays open if there
/// are none, or if people must draw lots afresh.
void claim_again(Draft& draft, std::span<const PrizeWon> wins, std::string_view secret);

/// Advice for callers who come just too late: they tied for a prize that went to others on this very ball.
/// Nothing if they did not.
std::optional<Message> missed_tie(const State& state, const Claim& callers);

}  // namespace gamelog::tombola
