#pragma once

#include "games/tombola/state.hpp"
#include "present/game_text.hpp"

// A tombola's or a bingo's results, as tables for people.
namespace gamelog::present {

/// A row for each winning card.
Table wins_table(const tombola::State& state, const Display& display);

/// The same, and then the prizes that are not won.
Table prizes_table(const tombola::State& state, const Display& display);

Table payouts_table(const tombola::State& state, const Display& display);
Table players_table(const tombola::State& state, const Display& display);

}  // namespace gamelog::present
