#pragma once

#include <optional>
#include <string>

#include "games/tombola/accounts.hpp"
#include "service/evening.hpp"

namespace gamelog::present {

/// An evening as its sellers see it.
class Door {
 public:
  explicit Door(const Evening& evening);

  /// The game on sale with its prices, and what the request's seller has sold.
  Json json(const Field& request) const;

 private:
  Json game_;
  Currency currency_;
  std::optional<tombola::State> on_sale_;
  std::vector<tombola::SellerAccount> sellers_;
};

}  // namespace gamelog::present
