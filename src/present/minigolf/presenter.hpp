#pragma once

#include <span>
#include <string>

#include "games/minigolf/results.hpp"
#include "games/minigolf/state.hpp"
#include "present/game_text.hpp"

namespace gamelog::present {

/// The season, the course, its par and the points, as far as the match has them.
Lines details_parts(const minigolf::Details& details, const Display& display);

/// "as last time on Park: 18 holes, par 36"
Message what_was_copied(const minigolf::Settings& settings);

/// What is left out of the match; nothing if it is whole.
Lines shortening_lines(const minigolf::State& state, const minigolf::MatchShortened& kept,
                       const Display& display);

/// "Play-off: Anna, ahead of Bruno, Carla."
std::string playoff_line(const minigolf::State& state, const minigolf::Playoff& playoff,
                         const Display& display);

/// Whose turn it is.
Lines situation(const minigolf::State& state, const Display& display);

std::string overview(const minigolf::State& state, const Extras& extras, const Display& display);
Lines narrate(const minigolf::State& state, std::span<const minigolf::Event> move, const Display& display);
Report report_of(const minigolf::State& state, const Extras& extras, const Display& display);

/// The plain table of a match by turns; for a club match, one that `--scores` reads back whole.
Table spreadsheet_of(const minigolf::State& state);

inline std::vector<Message> warnings_of(const minigolf::State& /*state*/,
                                        std::span<const minigolf::Event> /*move*/) {
  return {};
}

}  // namespace gamelog::present
