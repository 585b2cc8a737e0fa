#pragma once

#include <string>

#include "games/tombola/rehearsal.hpp"
#include "present/game_text.hpp"

namespace gamelog::present {

Json rehearsal_json(const History& game, const tombola::Outlook& outlook);
std::string rehearsal_text(const History& game, const tombola::Outlook& outlook, const Display& display);

}  // namespace gamelog::present
