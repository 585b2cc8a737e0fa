#include "core/currency.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/util.hpp"

namespace gamelog {
namespace {

constexpr std::string_view digits = "0123456789";

constexpr std::string_view currencies =
    "€ $ £ ¥ ₹ ₽ ₺ ₩ ₴ ₪ ₱ ₦ us$ r$ zł kč "
    "eur usd gbp chf inr rub jpy cny cad aud nzd mxn ars brl pln czk sek nok dkk huf uah zar "
    "euro euros euri евро dollar dollars dollaro dollari dólar dólares dolares sterlina sterline quid "
    "franc francs franco franchi peso pesos rupee rupees rs rs. yen "
    "ruble rubles rouble roubles руб руб. рубль рубля рублей";

/// These may be a weight, a fraction or another word.
constexpr std::string_view doubtful_currencies = "pound pounds libra libras cent cents centesimi fr kr";

bool is_among(std::string_view list, std::string_view word) {
  return contains(words_of(list), fold_case(word));
}

}  // namespace

std::optional<std::string_view> without_currency(std::string_view text) {
  text = trim(text);
  const auto first = text.find_first_of(digits);
  if (first == std::string_view::npos) return std::nullopt;
  const auto end = text.find_last_of(digits) + 1;
  if (is_among(currencies, trim(text.substr(0, first)))) return text.substr(first);
  if (is_among(currencies, trim(text.substr(end)))) return text.substr(0, end);
  return std::nullopt;
}

bool mentions_money(std::string_view text) {
  const std::vector<std::string_view> words = words_of(text, "0123456789 .,;:+-/()");
  if (text.find_first_of(digits) == std::string_view::npos)
    return !words.empty() && is_among(currencies, words.back());
  return std::ranges::any_of(words, [](std::string_view word) {
    return is_among(currencies, word) || is_among(doubtful_currencies, word);
  });
}

}  // namespace gamelog
