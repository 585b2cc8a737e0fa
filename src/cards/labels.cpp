#include "cards/labels.hpp"

#include <algorithm>
#include <optional>

#include "cards/card.hpp"
#include "cards/limits.hpp"
#include "core/text.hpp"

namespace gamelog {
namespace {

struct Range {
  std::int64_t first;
  std::int64_t last;
};

std::optional<Range> range_in(std::string_view item) {
  const std::vector<std::string_view> ends = split(item, '-');
  const auto first = parse_decimal(ends.front());
  const auto last = parse_decimal(ends.back());
  if (ends.size() != 2 || !first || !last) return std::nullopt;
  return Range{*first, *last};
}

/// Whether the words are the parts of one range that was typed with spaces.
bool belong_together(const std::string& before, std::string_view word) {
  const bool is_digit_first = is_digits(word.substr(0, 1));
  const std::string joined = replace_all(before + std::string(word), "–", "-");
  return !is_range(before) && !(is_digits(before) && is_digit_first) && is_range(joined + '0');
}

/// Whether the two differ only in the number at their end, by one.
bool follows(std::string_view before, std::string_view after) {
  const auto stem_of = [](std::string_view label) {
    return label.substr(0, label.find_last_not_of("0123456789") + 1);
  };
  const std::string_view stem = stem_of(before);
  const auto number = parse_decimal(before.substr(stem.size()));
  return number && stem_of(after) == stem && parse_decimal(after.substr(stem.size())) == *number + 1;
}

}  // namespace

bool is_range(std::string_view item) { return range_in(item).has_value(); }

void add_labels(std::string_view item, std::vector<std::string>& labels) {
  const std::string label = clean_label(item);
  const auto range = range_in(label);
  if (!range) {
    labels.push_back(label);
    return;
  }
  const auto [first, last] = *range;
  if (std::max(first, last) == huge_number) throw Error(limits::cards.refusal());
  if (first > last) fail(Code::bad_value, "the range {0}-{1} runs backwards; write {1}-{0}", first, last);
  limits::cards.enforce(std::ssize(labels) + last - first + 1);
  for (std::int64_t number = first; number <= last; ++number) labels.push_back(std::to_string(number));
}

std::vector<std::string> as_ranges(const std::vector<std::string>& labels) {
  std::vector<std::string> ranges;
  for (auto first = labels.begin(); first != labels.end();) {
    auto last = first;
    while (last + 1 != labels.end() && follows(*last, *(last + 1))) ++last;
    if (last - first < 2) last = first;
    ranges.push_back(last == first ? *first : fmt::format("{}–{}", *first, *last));
    first = last + 1;
  }
  return ranges;
}

std::vector<std::string> typed_card_items(std::string_view line) {
  std::vector<std::string> items;
  for (const std::string_view word : words_of(line, " \t\n,;")) {
    if (items.empty() || !belong_together(items.back(), word)) items.emplace_back();
    items.back() += word;
    if (const std::string plain = replace_all(items.back(), "–", "-"); is_range(plain)) items.back() = plain;
  }
  return items;
}

}  // namespace gamelog
