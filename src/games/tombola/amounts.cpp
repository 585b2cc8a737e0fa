#include "games/tombola/amounts.hpp"

#include "core/text.hpp"
#include "games/tombola/options.hpp"

namespace gamelog::tombola {

std::optional<Refusal> check_same_currency(const Currency& kept, const Currency& named) {
  if (!kept || !named || is_same_currency(*kept, *named)) return std::nullopt;
  return refuse(Code::bad_value,
                "a game has one currency, and this one's is {0}, not {1}; give the amount in {0}", *kept,
                *named);
}

Currency read_currency(const Field& request) {
  const Field given = request[options::currency];
  if (!given) return std::nullopt;
  const auto unit = unit_called(trim(given.text()));
  if (!unit || unit->is_a_hundredth)
    fail(Code::bad_value, "{} is not a currency; give its sign or its code, like € or CHF",
         quote(given.text()));
  return unit->currency;
}

Cents read_amount(std::string_view text, Currency& currency) {
  const Money money = parse_amount(text);
  if (const auto refusal = check_same_currency(currency, money.currency)) throw Error(*refusal);
  if (!currency) currency = money.currency;
  return money.cents;
}

std::string amount_text(const Field& amount) {
  std::string text = amount.spelling();
  // In a JSON number, the point never groups thousands.
  if (const auto point = text.find('.');
      amount.is_number() && point != std::string::npos && text.size() - point > 3)
    fail(Code::bad_value, "{} is not an amount; write it like 25, 2.50 or 2,50", quote(text));
  return text;
}

}  // namespace gamelog::tombola
