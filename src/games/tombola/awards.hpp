#pragma once

#include <string>
#include <vector>

#include "games/tombola/state.hpp"

// The rules for awarding a prize, and for ties.
namespace gamelog::tombola {

/// A card that has a prize: a known one, or the numbers of a shop-bought one.
struct TiedCard {
  std::optional<std::string> card;
  std::optional<PlayerNumber> player;
  std::vector<int> numbers{};
};

std::vector<TiedCard> tied_cards_of(const State& state, const std::vector<std::string>& labels);

/// Whether a tie for the prize is settled by lot.
bool goes_by_lot(const State& state, const Prize& prize);

/// Shares the prize, or draws lots for it. Only known cards can be in such a lot.
void award(Draft& draft, int step, const std::vector<TiedCard>& tied, std::string_view secret);

/// Gives the whole prize to the winner of lots that people drew.
void award_by_hand(Draft& draft, int step, const std::vector<TiedCard>& tied, const TiedCard& winner);

/// Gives out every prize that is due without a claim, and finishes the game if that was the last.
void settle_prizes(Draft& draft, std::string_view secret);

}  // namespace gamelog::tombola
