#pragma once

#include "core/money.hpp"
#include "service/evening.hpp"

namespace gamelog::present {

/// What would leave the till if this tombola or bingo were voided. That is not its takings: a rematch may
/// keep its cards, and its own cards may have been paid for in a game that is voided already.
Cents takings_lost_by_voiding(Store& store, GameId game);

}  // namespace gamelog::present
