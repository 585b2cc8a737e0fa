#include "games/tombola/prize_text.hpp"

#include <algorithm>

#include "core/currency.hpp"
#include "core/text.hpp"
#include "games/tombola/amounts.hpp"
#include "games/tombola/limits.hpp"
#include "games/tombola/options.hpp"

namespace gamelog::tombola {
namespace {

bool is_built_in(std::string_view typed) { return built_in_prize(prize_key(typed)) != nullptr; }

bool looks_like_share(std::string_view text) {
  return text.ends_with('%') && looks_like_amount(text.substr(0, text.size() - 1));
}

/// Of the parts between plus signs, one may be money or a share. "2+1 pizzas" has neither.
void read_value(const std::string& value, Prize& prize, Currency& currency) {
  if (looks_like_amount(value)) {
    prize.amount = read_amount(value, currency);
    return;
  }
  const bool is_a_sum = value.find(" + ") != std::string::npos;
  std::vector<std::string_view> goods;
  for (const std::string_view part : split(value, '+')) {
    const bool is_share = looks_like_share(trim(part));
    if (!is_share && !(looks_like_amount(part) && (is_a_sum || mentions_money(part)))) {
      goods.push_back(part);
    } else if (prize.amount || prize.share) {
      fail(Code::bad_value, "{} has two amounts; give one, like 300 euro + a ham", quote(value));
    } else if (is_share) {
      prize.share = parse_share(trim(part));
    } else {
      prize.amount = read_amount(part, currency);
    }
  }
  if (!prize.has_value()) {
    prize.goods = value;
    return;
  }
  const bool are_all_words =
      std::ranges::none_of(goods, [](std::string_view part) { return trim(part).empty(); });
  if (are_all_words) std::ranges::transform(goods, goods.begin(), trim);
  if (!goods.empty()) prize.goods = trim(join(goods, are_all_words ? " + " : "+"));
}

bool holds_another_prize(std::string_view goods) {
  std::vector<std::string_view> parts = split(goods, '=');
  parts.pop_back();
  return std::ranges::any_of(parts, [](std::string_view before) {
    const std::vector<std::string_view> words = words_of(before, " ,;+/");
    if (words.empty()) return false;
    const std::string_view last = words.back();
    return is_built_in(last) || fold_case(last).ends_with("prize") ||
           (words.size() > 1 && is_built_in(fmt::format("{} {}", words[words.size() - 2], last)));
  });
}

}  // namespace

bool starts_with_prize(std::string_view text) { return is_built_in(text.substr(0, text.find('='))); }

Prize parse_prize(std::string_view text, Currency& currency) {
  const auto equals = text.find('=');
  Prize prize{.name = std::string(trim(text.substr(0, equals)))};
  if (equals == std::string_view::npos) return prize;
  const std::string value = clean_name(text.substr(equals + 1), phrase("a prize's value"));
  if (holds_another_prize(value))
    fail(Code::bad_value, "{} holds several prizes; give each by itself with {}", quote(text),
         options::prize);
  read_value(value, prize, currency);
  return prize;
}

void parse_pattern(std::string_view text, std::vector<NamedPattern>& patterns) {
  const auto equals = text.find('=');
  const auto shape = equals == std::string_view::npos ? std::nullopt : shape_written(text.substr(equals + 1));
  if (!shape) {
    fail(Code::bad_value,
         "{} is not a pattern; give a name and three rows of five, with 1 for each number that counts, like "
         "pyramid=00100/01010/10101, and :N after it for any N of them",
         quote(text));
  }
  const std::string name = clean_name(text.substr(0, equals), phrase("a pattern's name"));
  if (prize_key(name).empty() || is_built_in(name))
    fail(Code::bad_value, "the name {} is not free for a pattern; choose another", quote(name));
  Pattern& pattern = pattern_called(name, patterns);
  pattern.add(*shape);
  limits::shapes.enforce(pattern.shapes().size());
  limits::patterns.enforce(patterns.size());
}

std::optional<Message> warning_about_goods(const Prize& prize) {
  if (!prize.goods || !mentions_money(*prize.goods)) return std::nullopt;
  return message("{} is taken as goods for {}", quote(*prize.goods), label_of(prize.name)) +
         message("if it is money, write it like 1000, 2.50 or 300 euro + a ham");
}

}  // namespace gamelog::tombola
