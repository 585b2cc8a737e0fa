#include "games/tombola/prize_text.hpp"

#include <algorithm>

#include "core/currency.hpp"
#include "core/text.hpp"
#include "games/tombola/options.hpp"

namespace gamelog::tombola {
namespace {

std::optional<PrizeName> prize_called(std::string_view text) {
  std::string name = fold_case(trim(text));
  std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
  const auto* found = std::ranges::find(prize_names, name == "terno" ? "terna" : name);
  if (found == prize_names.end()) return std::nullopt;
  return static_cast<PrizeName>(found - prize_names.begin());
}

bool looks_like_share(std::string_view text) {
  return text.ends_with('%') && looks_like_amount(text.substr(0, text.size() - 1));
}

/// Of the parts between plus signs, one may be money.
void read_money_and_goods(const std::string& value, Prize& prize) {
  std::vector<Cents> amounts;
  std::vector<std::string_view> goods;
  for (const std::string_view part : split(value, '+')) {
    const auto amount = amount_with_currency(part);
    amount ? amounts.push_back(*amount) : goods.push_back(trim(part));
  }
  if (amounts.size() != 1 || std::ranges::any_of(goods, &std::string_view::empty)) {
    prize.goods = value;
    return;
  }
  prize.amount = amounts.front();
  if (!goods.empty()) prize.goods = join(goods, " + ");
}

bool looks_like_money(std::string_view goods) {
  return mentions_money(goods) || std::ranges::any_of(split(goods, '+'), [](std::string_view part) {
           return looks_like_amount(part) || looks_like_share(trim(part));
         });
}

bool holds_another_prize(std::string_view goods) {
  std::vector<std::string_view> parts = split(goods, '=');
  parts.pop_back();
  return std::ranges::any_of(parts, [](std::string_view before) {
    const std::vector<std::string_view> words = words_of(before, " ,;+/");
    if (words.empty()) return false;
    const std::string_view last = words.back();
    return prize_called(last) || fold_case(last).ends_with("prize") ||
           (words.size() > 1 && prize_called(fmt::format("{} {}", words[words.size() - 2], last)));
  });
}

}  // namespace

Prize parse_prize(std::string_view text) {
  const auto equals = text.find('=');
  const auto name = prize_called(text.substr(0, equals));
  if (!name)
    fail(Code::bad_value, "{} is not a prize; choose from {}", quote(text.substr(0, equals)),
         join(prize_names, ", "));
  Prize prize{.name = *name};
  if (equals == std::string_view::npos) return prize;
  const std::string value = clean_name(text.substr(equals + 1), phrase("a prize's value"));
  if (looks_like_share(value)) {
    prize.share = parse_share(value);
  } else if (looks_like_amount(value)) {
    prize.amount = parse_amount(value);
  } else {
    read_money_and_goods(value, prize);
  }
  return prize;
}

std::optional<Message> doubt_about(const Prize& prize) {
  if (!prize.goods) return std::nullopt;
  const Message taken = message("{} is taken as goods for {}", quote(*prize.goods), label_of(prize.name));
  if (holds_another_prize(*prize.goods))
    return taken + message("if it is several prizes, give each by itself with {}", options::prize);
  if (!looks_like_money(*prize.goods)) return std::nullopt;
  return taken + message("if it is money, write it like 1000, 2.50 or 300 euro + a ham");
}

}  // namespace gamelog::tombola
