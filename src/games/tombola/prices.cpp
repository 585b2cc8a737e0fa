#include "games/tombola/prices.hpp"

#include <algorithm>

#include "cards/limits.hpp"
#include "core/text.hpp"

namespace gamelog::tombola {
namespace {

Bundle parse_bundle(std::string_view text) {
  const auto equals = text.find('=');
  if (equals == std::string_view::npos) return {1, parse_amount(text)};
  const auto cards = parse_decimal(trim(text.substr(0, equals))).value_or(0);
  if (cards == 0)
    fail(Code::bad_value, "{} is not a price; write 2 for one card, or 6=10 for six", quote(text));
  limits::cards.enforce(cards);
  return {static_cast<int>(cards), parse_amount(text.substr(equals + 1))};
}

}  // namespace

Prices parse_prices(const std::vector<std::string>& texts) {
  Prices prices;
  std::ranges::transform(texts, std::back_inserter(prices), parse_bundle);
  std::ranges::sort(prices, std::greater(), &Bundle::cards);
  if (const auto twice = std::ranges::adjacent_find(prices, {}, &Bundle::cards); twice != prices.end()) {
    fail(Code::bad_value, plural("there are two prices for {} card; give one, and a bundle like 6=10",
                                 "there are two prices for {} cards; give one", twice->cards));
  }
  return prices;
}

JsonText prices_json(const Prices& prices) {
  return JsonText::list(prices, [](const Bundle& bundle) {
    return JsonObject{{"cards", bundle.cards}, {"price_cents", bundle.price}};
  });
}

std::optional<Cents> cost_of(int cards, const Prices& prices) {
  Cents cost = 0;
  for (const Bundle& bundle : prices) {
    cost += (cards / bundle.cards) * bundle.price;
    cards %= bundle.cards;
  }
  return cards == 0 || prices.empty() ? std::optional(cost) : std::nullopt;
}

}  // namespace gamelog::tombola
