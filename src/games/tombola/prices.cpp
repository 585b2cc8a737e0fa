#include "games/tombola/prices.hpp"

#include <algorithm>

namespace gamelog::tombola {

Json prices_json(const Prices& prices) {
  return json_list(prices, [](const Bundle& bundle) {
    return Json{{"cards", bundle.cards}, {"price_cents", bundle.price}};
  });
}

std::optional<Cents> cost_of(int cards, const Prices& prices) {
  if (prices.empty()) return 0;
  std::vector<std::optional<Cents>> cheapest(cards + 1);
  cheapest[0] = 0;
  for (int count = 1; count <= cards; ++count) {
    for (const Bundle& bundle : prices) {
      if (bundle.cards > count || !cheapest[count - bundle.cards]) continue;
      const Cents cost = *cheapest[count - bundle.cards] + bundle.price;
      cheapest[count] = std::min(cost, cheapest[count].value_or(cost));
    }
  }
  return cheapest.back();
}

std::optional<Cents> cost_by_largest_bundles(int cards, const Prices& prices) {
  Cents cost = 0;
  for (const Bundle& bundle : prices) {
    cost += (cards / bundle.cards) * bundle.price;
    cards %= bundle.cards;
  }
  return cards == 0 || prices.empty() ? std::optional(cost) : std::nullopt;
}

}  // namespace gamelog::tombola
