#pragma once

#include <span>
#include <string>

#include "games/minigolf/state.hpp"
#include "present/game_text.hpp"

namespace gamelog::present {

/// Whose turn it is.
Lines situation(const minigolf::State& state, const Voice& voice);

std::string overview(const minigolf::State& state, const Voice& voice);
Lines narrate(const minigolf::State& state, std::span<const minigolf::Event> move, const Voice& voice);
Report report_of(const minigolf::State& state, const Voice& voice);

/// The plain table of a match by turns; for a club match, one that `--scores` reads back whole.
Table spreadsheet_of(const minigolf::State& state);

}  // namespace gamelog::present
