#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/currency.hpp"

namespace gamelog {

using Cents = std::int64_t;

/// A share in hundredths of a percent.
using BasisPoints = int;

struct Money {
  Cents cents = 0;
  Currency currency{};
};

inline constexpr Cents most_cents = 100'000'000'000;
inline constexpr BasisPoints whole_share = 10'000;

/// Reads "2.50", "1.000", "1.234,50", "₹1,00,000", "5 euro" or "50p". An amount has at most two decimals, so
/// a mark before three digits groups thousands. Throws on anything else.
Money parse_amount(std::string_view text);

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
