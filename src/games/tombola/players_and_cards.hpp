#pragma once

#include <string_view>

#include "games/tombola/commands.hpp"
#include "games/tombola/state.hpp"

// The rules for who plays, and with which cards.
namespace gamelog::tombola {

MaybeRefusal create(Draft& draft, const Create& command, std::string_view secret);
MaybeRefusal follow(Draft& draft, const CarryOver& command);
MaybeRefusal decide_join(Draft& draft, const Join& command, std::string_view secret);
MaybeRefusal sell(Draft& draft, const Sell& command);
MaybeRefusal unsell(Draft& draft, const Unsell& command);
MaybeRefusal rename(Draft& draft, const Rename& command);

PlayerNumber add_player(Draft& draft, const std::string& name, bool listed_last);
void assign_card(Draft& draft, const Card& card, std::optional<PlayerNumber> holder, Origin origin);
/// Refunds what this game charged for the card.
void return_card(Draft& draft, const std::string& label);

/// The player of that name, who joins if the name is new. No name gives nobody.
Result<std::optional<PlayerNumber>> holder_named(Draft& draft, const std::optional<std::string>& name);

/// The card with that label, or why it is not in play.
Result<const std::pair<const std::string, CardInPlay>*> card_in_play(const State& state,
                                                                     std::string_view label);

}  // namespace gamelog::tombola
