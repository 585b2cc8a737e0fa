#include "core/money.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include <cctype>
#include <cstdlib>
#include "core/error.hpp"
#include "core/text.hpp"

namespace gamelog {
namespace {

/// The whole part of a number. Its thousands may be grouped by one of the `marks`, also in India's way.
std::optional<std::int64_t> parse_grouped(std::string_view text, std::string_view marks) {
  const auto mark = text.find_first_of(marks);
  if (mark == std::string_view::npos) return parse_decimal(text);
  const std::vector<std::string_view> groups = split(text, text[mark]);
  const auto is_grouped_by = [&](std::size_t size) {
    return !groups.front().empty() && groups.front().size() <= size && groups.back().size() == 3 &&
           std::all_of(groups.begin() + 1, groups.end() - 1,
                       [&](auto group) { return group.size() == size; });
  };
  if (text.starts_with('0') || !(is_grouped_by(3) || is_grouped_by(2))) return std::nullopt;
  return parse_decimal(join(groups, ""));
}

std::optional<std::int64_t> parse_hundredths(std::string_view text) {
  std::string marks = ".,' ";
  std::string fraction = "00";
  if (const auto mark = text.find_last_of(".,"); mark != std::string_view::npos && text.size() - mark <= 3) {
    if (mark + 1 == text.size()) return std::nullopt;
    std::erase(marks, text[mark]);
    fraction.replace(0, text.size() - mark - 1, text.substr(mark + 1));
    text = text.substr(0, mark);
  }
  const auto whole = parse_grouped(text, marks);
  const auto part = parse_decimal(fraction);
  if (!whole || !part) return std::nullopt;
  return (std::min(*whole, most_cents + 1) * 100) + *part;
}

/// Of what stands before and after a number, where "5,-" and "500/-" say that there are no cents.
std::optional<Unit> unit_around(std::string_view before, std::string_view after) {
  for (const std::string_view no_cents : {".-", ",-", "/-", ".–", ",–"}) {
    if (after.starts_with(no_cents)) after.remove_prefix(no_cents.size());
  }
  before = trim(before);
  after = trim(after);
  if (before.empty()) return after.empty() ? Unit{} : unit_called(after);
  auto unit = unit_called(before);
  if (!unit || unit->is_a_hundredth) return std::nullopt;
  if (after.empty()) return unit;
  auto again = unit_called(after);
  const bool agree =
      again && !again->is_a_hundredth && is_same_currency(unit->currency.value(), again->currency.value());
  return agree ? again : std::nullopt;
}

std::optional<Money> money_in(std::string_view text) {
  const auto first = text.find_first_of("0123456789");
  if (first == std::string_view::npos) return std::nullopt;
  const auto end = text.find_last_of("0123456789") + 1;
  // A mark before the digits makes them decimals, and is no part of "Rs.".
  if (first > 0 && text[first - 1] == '.' && (first == 1 || std::isalpha(text[first - 2] & 0xFF) == 0))
    return std::nullopt;
  const auto hundredths = parse_hundredths(text.substr(first, end - first));
  const auto unit = unit_around(text.substr(0, first), text.substr(end));
  if (!hundredths || !unit || (unit->is_a_hundredth && *hundredths % 100 != 0)) return std::nullopt;
  return Money{unit->is_a_hundredth ? *hundredths / 100 : *hundredths, unit->currency};
}

}  // namespace

Money parse_amount(std::string_view text) {
  auto money = money_in(replace_all(with_single_spaces(fold_width(text)), "’", "'"));
  if (!money) fail(Code::bad_value, "{} is not an amount; write it like 25, 2.50 or 2,50", quote(text));
  if (money->cents > most_cents)
    fail(Code::over_limit, "the limit for an amount is {}", format_amount(most_cents));
  return std::move(*money);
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
