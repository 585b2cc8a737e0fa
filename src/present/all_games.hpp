#pragma once

#include <string>

#include "present/game_text.hpp"

// The results of all games, in one table or one report.
namespace gamelog::present {

/// A game's own table has other columns in each kind, but all have standings.
Table all_games_table();
void add_rows(Table& all, const History& game);

/// One game's report, as a part of the report on all.
void add_sections(Report& all, Report own, const std::string& title);

}  // namespace gamelog::present
