#pragma once

#include <optional>
#include <string_view>

// No currency is stored: a known one only shows that a number is money.
namespace gamelog {

/// "100" from "100 euro", "EUR 100" or "₹100"; nothing if no currency that we know stands at either end.
std::optional<std::string_view> without_currency(std::string_view text);

/// True of "a 50 euro voucher" and "fifty euro", but not of "a pound of cheese".
bool mentions_money(std::string_view text);

}  // namespace gamelog
