#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/tombola/state.hpp"

// The rules for an evening's money. The view `sales` counts the same sales.
namespace gamelog::tombola {

struct GameAccount {
  Cents takings = 0;
  /// Without what is unclaimed.
  Cents prizes = 0;
  /// Won by a cartellone that nobody holds.
  Cents unclaimed = 0;

  Cents balance() const { return takings - prizes; }
};

struct SellerAccount {
  /// Empty for the sales that name none.
  std::optional<std::string> name{};
  int cards = 0;
  Cents takings = 0;
};

struct PlayerAccount {
  std::optional<std::string> name{};
  Cents paid = 0;
  Cents won = 0;
};

/// People are known from game to game by their names, and listed as they first appear.
struct Accounts {
  std::vector<GameAccount> games{};
  GameAccount total{};
  std::vector<SellerAccount> sellers{};
  std::vector<PlayerAccount> players{};
  /// Of all the cards that have no holder.
  PlayerAccount unnamed{};
  /// Of the first game that has one.
  Currency currency{};

  Money money(Cents cents) const { return {cents, currency}; }
};

/// The sales of a voided game count only for the cards that were played on: kept by its rematches, free of
/// charge, into a game that is not voided. `later_rematches` are such games that belong to other evenings.
Accounts accounts_of(const std::vector<const State*>& evening,
                     const std::vector<const State*>& later_rematches);

}  // namespace gamelog::tombola
