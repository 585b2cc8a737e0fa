#pragma once

#include "games/minigolf/tally.hpp"
#include "present/game_text.hpp"

namespace gamelog::present {

/// The leaderboard, the tables of the classes, the handicaps and the teams where a match has them, and then
/// the scorecard of each round.
std::vector<Section> tables_of(const minigolf::State& state, const Display& display);

/// The name, with the reason if the player is out of the match.
std::string label_of(const minigolf::State& state, const minigolf::Tally& tally, const Display& display);

/// Rounded to two decimals.
Hundredths points_figure(double points);

/// Empty before the first score.
Cell if_played(int holes_played, Cell value);

}  // namespace gamelog::present
