#pragma once

#include <string>
#include <string_view>

#include "present/game_text.hpp"

// What `check` says about one card of a tombola or a bingo.
namespace gamelog::present {

/// Settles whether the card has the open prize, why it may not take it, and whether it tied for the last.
Lines verdict_on(const History& game, std::string_view label, const Display& display);

std::string check_text(const History& game, std::string_view label, const Display& display);
JsonObject check_json(const History& game, std::string_view label);

}  // namespace gamelog::present
