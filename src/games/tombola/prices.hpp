#pragma once

#include <optional>
#include <vector>

#include "core/json.hpp"
#include "core/money.hpp"

namespace gamelog::tombola {

/// So many cards for so much. A single card is a bundle of one.
struct Bundle {
  int cards = 1;
  Cents price = 0;

  bool operator==(const Bundle&) const = default;
};

/// From the largest bundle to the smallest; empty in a game that charges nothing.
using Prices = std::vector<Bundle>;

Json prices_json(const Prices& prices);

/// Of the cheapest mix of bundles that makes exactly so many cards. Nothing if no mix does.
std::optional<Cents> cost_of(int cards, const Prices& prices);

/// Before version 3 of the rules: as many bundles as fit, largest first.
std::optional<Cents> cost_by_largest_bundles(int cards, const Prices& prices);

}  // namespace gamelog::tombola
