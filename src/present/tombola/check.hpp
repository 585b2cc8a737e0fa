#pragma once

#include <string>
#include <string_view>

#include "present/game_text.hpp"

// What `check` says about one card of a tombola or a bingo.
namespace gamelog::present {

/// Settles whether the card has each open prize, and why it may not take it if it has.
Lines verdict_on(const History& game, std::string_view label, const Display& display);

/// Nothing unless these cards tied for a prize that went to others on this ball.
Lines missed_tie_lines(const History& game, const std::vector<std::string>& labels, const Display& display);

std::string check_text(const History& game, std::string_view label, const Display& display);
Json check_json(const History& game, std::string_view label);

}  // namespace gamelog::present
