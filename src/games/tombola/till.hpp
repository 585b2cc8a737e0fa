#pragma once

#include "games/tombola/commands.hpp"
#include "games/tombola/state.hpp"

// The rules for what cards cost, and for a pot that is a share of the takings.
namespace gamelog::tombola {

/// What a sale of so many cards costs under the game's own rules. Nothing if no price fits.
std::optional<Cents> cost_in(const State& state, int cards);

/// How many cards of the stock are in play.
int printed_cards_sold(const State& state);

/// Records the sale of cards that have just come into play, unless there is no price, amount or seller to
/// record.
MaybeRefusal record_sale(Draft& draft, const Sale& sale);

/// The cards that are in play of the seller's latest sale that has any. What a rematch carried over is no
/// sale of theirs to take back.
std::vector<std::string> latest_sale_by(const State& state, std::string_view seller);

/// The first currency that is named becomes the game's, and any other is refused.
MaybeRefusal keep_currency(Draft& draft, const Currency& named);

/// Until the first sale. Cards that were dealt while there was no price are charged now.
MaybeRefusal set_prices(Draft& draft, const Prices& prices);

/// Refuses a sale for nothing where the pot is a share of the takings, unless it is meant as a gift.
MaybeRefusal unless_it_fills_the_pot(const State& state, const Sell& sale);

/// For the first draw, which closes the sales for good.
MaybeRefusal unless_something_is_sold(const State& state);

/// For the state after a number or a claim, since the first award fixes the prizes.
MaybeRefusal unless_wins_are_funded(const State& state);

/// Brings a pot that is a share of the takings up to them.
void update_pot(Draft& draft);

/// Refuses such a pot in a game that can never take any money.
MaybeRefusal unless_pot_can_be_funded(const State& state);

}  // namespace gamelog::tombola
