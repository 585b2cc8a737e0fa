#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

namespace gamelog {

/// Joins lambdas into one visitor, so that a variant's forgotten case does not compile.
template <class... Arms>
struct Overloaded : Arms... {
  using Arms::operator()...;
};
template <class... Arms>
Overloaded(Arms...) -> Overloaded<Arms...>;

/// A size as the `int` that games count in; the limits keep every such size far below its range.
template <class Range>
constexpr int count_of(const Range& range) {
  return static_cast<int>(std::size(range));
}

template <class Range, class Value>
constexpr bool contains(const Range& range, const Value& value) {
  return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

/// A half is rounded away from zero. The divisor is positive.
template <class Number>
constexpr Number rounded_quotient(Number dividend, Number divisor) {
  return ((2 * dividend) + (dividend < 0 ? -divisor : divisor)) / (2 * divisor);
}

/// For a library in C.
inline const unsigned char* unsigned_bytes(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

/// The name of an enumerator, from a list in the enumeration's order.
template <class Enum, std::size_t Size>
constexpr std::string_view name_in(const std::array<std::string_view, Size>& names, Enum value) {
  return names.at(static_cast<std::size_t>(value));
}

}  // namespace gamelog
