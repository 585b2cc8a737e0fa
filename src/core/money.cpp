#include "core/money.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include <cstdlib>
#include "core/currency.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace gamelog {
namespace {

std::string_view without_sign(std::string_view text) {
  text = trim(text);
  for (const std::string_view sign : {"€", "$", "£"}) {
    if (text.starts_with(sign)) return trim(text.substr(sign.size()));
    if (text.ends_with(sign)) return trim(text.substr(0, text.size() - sign.size()));
  }
  return text;
}

/// The whole part of a number, whose thousands may be grouped by `group_mark`.
std::optional<std::int64_t> parse_grouped(std::string_view text, char group_mark) {
  std::string digits;
  for (const std::string_view group : split(text, group_mark)) {
    if (group.empty() || (!digits.empty() && group.size() != 3)) return std::nullopt;
    digits += group;
  }
  return parse_decimal(digits);
}

std::optional<std::int64_t> parse_hundredths(std::string_view text) {
  const auto mark = text.find_last_of(".,");
  const bool has_mark = mark != std::string_view::npos;
  const std::string_view fraction = has_mark ? text.substr(mark + 1) : "0";
  const auto whole = parse_grouped(text.substr(0, mark), has_mark && text[mark] == '.' ? ',' : '.');
  const auto part = parse_decimal(fraction);
  if (!whole || !part || fraction.size() > 2) return std::nullopt;
  return (std::min(*whole, most_cents) * 100) + (*part * (fraction.size() == 1 ? 10 : 1));
}

}  // namespace

bool looks_like_amount(std::string_view text) {
  text = without_sign(text);
  return text.find_first_of("0123456789") != std::string_view::npos &&
         text.find_first_not_of("0123456789.,+- ") == std::string_view::npos;
}

std::optional<Cents> amount_with_currency(std::string_view text) {
  const auto number = without_currency(text);
  const auto cents = number ? parse_hundredths(*number) : std::nullopt;
  return cents <= most_cents ? cents : std::nullopt;
}

Cents parse_amount(std::string_view text) {
  const std::string_view number = without_currency(text).value_or(trim(text));
  const auto cents = parse_hundredths(number);
  if (cents && *cents <= most_cents) return *cents;
  if (cents) fail(Code::over_limit, "the limit for an amount is {}", format_amount(most_cents));
  if (parse_grouped(number, '.') || parse_grouped(number, ',')) {
    fail(Code::bad_value,
         "the amount {} is ambiguous: its mark could set off thousands or decimals; write it like 1000 or "
         "1.00",
         quote(text));
  }
  fail(Code::bad_value, "{} is not an amount; write it like 25, 2.50 or 2,50", quote(text));
}

BasisPoints parse_share(std::string_view text) {
  const auto share = text.ends_with('%') ? parse_hundredths(trim(text.substr(0, text.size() - 1))) : 0;
  if (!share || *share == 0 || *share > whole_share) {
    fail(Code::bad_value, "{} is not a share; write one above 0% and up to 100%, like 25% or 12.5%",
         quote(text));
  }
  return static_cast<BasisPoints>(*share);
}

std::string format_amount(Cents amount, char decimal_mark) {
  return fmt::format("{}{}{}{:02}", amount < 0 ? "-" : "", std::abs(amount) / 100, decimal_mark,
                     std::abs(amount) % 100);
}

std::string format_money(const Money& money, char decimal_mark) {
  if (!money.currency) return format_amount(money.cents, decimal_mark);
  const std::string& currency = *money.currency;
  if (decimal_mark == ',') return fmt::format("{} {}", format_amount(money.cents, decimal_mark), currency);
  const bool is_a_sign = currency.ends_with('$') || display_width(currency) == 1;
  return fmt::format("{}{}{}{}", money.cents < 0 ? "-" : "", currency, is_a_sign ? "" : " ",
                     format_amount(std::abs(money.cents), decimal_mark));
}

std::string format_share(BasisPoints share) { return fmt::format("{}%", share / 100.0); }

std::vector<Cents> split_evenly(Cents amount, int parts) {
  std::vector<Cents> amounts(parts, amount / parts);
  std::fill_n(amounts.begin(), amount % parts, (amount / parts) + 1);
  return amounts;
}

std::vector<Cents> split_by_shares(Cents amount, const std::vector<BasisPoints>& shares) {
  std::vector<Cents> amounts;
  amounts.reserve(shares.size());
  for (const BasisPoints share : shares) amounts.push_back(amount * share / whole_share);
  if (!amounts.empty()) amounts.back() += amount - std::accumulate(amounts.begin(), amounts.end(), Cents{0});
  return amounts;
}

}  // namespace gamelog
