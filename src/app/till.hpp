#pragma once

#include <memory>
#include <optional>

#include "core/money.hpp"
#include "service/service.hpp"

namespace gamelog::present {
class Door;
}  // namespace gamelog::present

namespace gamelog::app {

/// What would leave the till if this tombola or bingo were voided. That is not its takings: a rematch may
/// keep its cards, and its own cards may have been paid for in a game that is voided already.
Cents takings_lost_by_voiding(Service& service, const GameChoice& choice);

/// Every seller's phone asks for the same evening, every few seconds, so it is folded once for each change.
class SellersDoor {
 public:
  /// The game on sale with its prices, and what the request's seller has sold.
  Json now(Service& service, GameId evening, const Field& request);

 private:
  GameId evening_ = 0;
  std::optional<NewestEvent> as_of_;
  std::shared_ptr<const present::Door> door_;
};

}  // namespace gamelog::app
