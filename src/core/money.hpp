#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gamelog {

using Cents = std::int64_t;

/// A share in hundredths of a percent.
using BasisPoints = int;

/// A sign or a code, such as "€" or "CHF", where one is known.
using Currency = std::optional<std::string>;

struct Money {
  Cents cents = 0;
  Currency currency{};
};

inline constexpr Cents most_cents = 100'000'000'000;
inline constexpr BasisPoints whole_share = 10'000;

/// Whether the text is meant as money, well formed or not: "2,50" and "€ 1.000" are, "2 hams" is not.
bool looks_like_amount(std::string_view text);

/// Reads "100 euro" or "₹500". Nothing without a known currency, or if it could be read in two ways.
std::optional<Cents> amount_with_currency(std::string_view text);

/// Reads "2.50", "2,50", "1.234,50" or "€5". Throws on anything that could be read in two ways.
Cents parse_amount(std::string_view text);

/// Reads "25%" or "12,5%".
BasisPoints parse_share(std::string_view text);

std::string format_amount(Cents amount, char decimal_mark = '.');

/// "€2.50" and "CHF 2.50"; with a decimal comma, "2,50 €".
std::string format_money(const Money& money, char decimal_mark = '.');

/// "25%" or "12.5%".
std::string format_share(BasisPoints share);

/// Equal parts; the odd cents go to the first ones.
std::vector<Cents> split_evenly(Cents amount, int parts);

/// Parts rounded down; the last takes the odd cents.
std::vector<Cents> split_by_shares(Cents amount, const std::vector<BasisPoints>& shares);

}  // namespace gamelog
