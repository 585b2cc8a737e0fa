#pragma once

#include <span>
#include <string>

#include "games/tombola/state.hpp"
#include "present/game_text.hpp"

// Prices, sales and the pot, in words.
namespace gamelog::present {

/// "Pot: 12.00.", with the share of the takings if it is one.
std::string pot_sentence(const tombola::Ladder& ladder, const Currency& currency, const Display& display);

/// What is to be paid, or given back, for the cards of a move.
Lines payment_lines(const tombola::State& state, std::span<const tombola::Event> move,
                    const Display& display);

/// The prices and the takings; nothing in a game that has neither.
Lines till_lines(const tombola::State& state, const Display& display);

/// Its figures, and what has become of it; nothing without one.
Lines jackpot_lines(const tombola::State& state, const Display& display);

/// Nothing unless the game was ended with money still to be won.
Lines unwon_lines(const tombola::State& state, const Display& display);

}  // namespace gamelog::present
