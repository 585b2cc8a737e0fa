#pragma once

#include <string>
#include <string_view>

#include "present/game_text.hpp"

// What `check` says about one card of a tombola or a bingo.
namespace gamelog::present {

/// One sentence that settles whether the card has the open prize, and why it may not take it if it has.
Lines verdict_on(const History& game, std::string_view label, const Display& display);

std::string check_text(const History& game, std::string_view label, const Display& display);
JsonObject check_json(const History& game, std::string_view label);

}  // namespace gamelog::present
