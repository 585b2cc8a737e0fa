#pragma once

#include <optional>
#include <string_view>

// No currency is stored: a known one only shows that a number is money.
namespace gamelog {

/// "100" from "100 euro", "EUR 100" or "₹100"; nothing if no currency that we know stands at either end.
std::optional<std::string_view> without_currency(std::string_view text);

/// Whether the text has both a number and a currency, as in "a voucher for 50 euro".
bool mentions_money(std::string_view text);

}  // namespace gamelog
