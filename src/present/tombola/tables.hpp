#pragma once

#include "games/tombola/state.hpp"
#include "present/game_text.hpp"

// A tombola's or a bingo's results, as tables for people.
namespace gamelog::present {

/// The prizes that are won, a row a card, and then those still to come.
Table prizes_table(const tombola::State& state, const Display& display);

Table payouts_table(const tombola::State& state, const Display& display);
Table players_table(const tombola::State& state, const Display& display);

}  // namespace gamelog::present
