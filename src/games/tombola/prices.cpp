#include "games/tombola/prices.hpp"

#include <algorithm>

#include "cards/limits.hpp"
#include "core/text.hpp"
#include "games/tombola/amounts.hpp"

namespace gamelog::tombola {
namespace {

Bundle parse_bundle(std::string_view text, Currency& currency) {
  const auto equals = text.find('=');
  if (equals == std::string_view::npos) return {1, read_amount(text, currency)};
  const auto cards = parse_decimal(trim(text.substr(0, equals))).value_or(0);
  if (cards == 0)
    fail(Code::bad_value, "{} is not a price; write 2 for one card, or 6=10 for six", quote(text));
  limits::cards.enforce(cards);
  return {static_cast<int>(cards), read_amount(text.substr(equals + 1), currency)};
}

}  // namespace

Prices parse_prices(const std::vector<std::string>& texts, Currency& currency) {
  Prices prices;
  for (const std::string& text : texts) prices.push_back(parse_bundle(text, currency));
  std::ranges::sort(prices, std::greater(), &Bundle::cards);
  if (const auto twice = std::ranges::adjacent_find(prices, {}, &Bundle::cards); twice != prices.end()) {
    fail(Code::bad_value, plural("there are two prices for {} card; give one, and a bundle like 6=10",
                                 "there are two prices for {} cards; give one", twice->cards));
  }
  return prices;
}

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
