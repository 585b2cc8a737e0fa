#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gamelog {

/// A sign or a code, such as "€" or "CHF", where one is known.
using Currency = std::optional<std::string>;

/// What a word beside a number stands for.
struct Unit {
  /// Nothing for "cents", which many currencies have.
  Currency currency{};
  bool is_a_hundredth = false;
};

/// Knows "€", "euro", "Rs.", "p", "HK$" and "KES". Nothing for any other word.
std::optional<Unit> unit_called(std::string_view word);

/// True also of "$" and "CAD", since Canadians write "$".
bool is_same_currency(std::string_view first, std::string_view second);

/// Whether the text holds nothing but an amount and perhaps a currency, well formed or not: "2,50", "€5k" and
/// "fifty euro" do, but "2 hams" and "a £20 voucher" do not.
bool looks_like_amount(std::string_view text);

/// True of "a 50 euro voucher", but not of "a pound of cheese".
bool mentions_money(std::string_view text);

}  // namespace gamelog
