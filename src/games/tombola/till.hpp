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

/// The cards of the seller's latest sale that are still in play. It passes over sales that were cancelled
/// whole, and those that a rematch carried over.
std::vector<std::string> latest_sale_by(const State& state, std::string_view seller);

/// The cards of the latest sale by count that has just so many.
std::vector<std::string> latest_sale_of(const State& state, int count);

/// The first currency that is named becomes the game's, and any other is refused.
MaybeRefusal set_currency(Draft& draft, const Currency& named);

/// Without one, it only checks that the game's jackpot still has a prize to go with.
MaybeRefusal set_jackpot(Draft& draft, const std::optional<Jackpot>& jackpot);

/// Refused after the first sale. Cards that were dealt while there was no price are charged now.
MaybeRefusal set_prices(Draft& draft, const Prices& prices);

/// Refuses a sale for nothing where the pot is a share of the takings, unless it is meant as a gift.
MaybeRefusal check_sale_has_price(const State& state, const Sell& sale);

/// Refuses the first draw, which closes the sales, while no card is sold.
MaybeRefusal check_something_is_sold(const State& state);

/// Refuses the win of a share while there is no pot, since the first win fixes the prizes. It gets the state
/// after the move.
MaybeRefusal check_wins_are_funded(const State& state);

/// Works out again a pot that is a share of the takings.
void update_pot(Draft& draft);

/// Refuses such a pot in a game that can never take any money.
MaybeRefusal check_pot_can_be_funded(const State& state);

}  // namespace gamelog::tombola
