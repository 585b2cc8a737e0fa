#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/table.hpp"
#include "games/tombola/state.hpp"

namespace gamelog::tombola {

/// The recorded places of a game that is over; else the winners first, then the others by their prizes.
std::vector<Standing> standings_of(const State& state);

/// A row for each winning card.
Table table_of(const State& state);

/// What one player is owed; or, where a card has no named holder, whoever brings that card.
struct Payout {
  std::optional<PlayerNumber> player;
  std::optional<std::string> card;
  Cents amount = 0;
  std::vector<std::string> goods{};
};

/// In the order of each one's first win; prizes without a value are left out.
std::vector<Payout> payouts_of(const State& state);

}  // namespace gamelog::tombola
