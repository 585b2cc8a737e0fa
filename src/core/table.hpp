#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/money.hpp"

namespace gamelog {

/// A number shown with two decimals, such as an average.
struct Hundredths {
  std::int64_t value;
};

/// The quotient, with a half rounded up.
inline Hundredths average_of(std::int64_t sum, std::int64_t count) {
  return {((200 * sum) + count) / (2 * count)};
}

/// A difference, which is shown with its plus too.
struct Signed {
  std::int64_t value;
};

/// A number that does not count. A format that cannot strike it through puts it in brackets.
struct Struck {
  Hundredths number;
};

/// Text that leads to another page, in HTML.
struct Link {
  std::string text;
  std::string page;
};

using Cell = std::variant<std::monostate, std::int64_t, Hundredths, Money, Signed, std::string, Struck, Link>;
using Row = std::vector<Cell>;

struct Table {
  std::vector<std::string> header;
  std::vector<Row> rows{};
  /// A table that is too wide for the terminal may then go on below, under its first column again.
  bool repeats_first_column = false;
};

/// Without decimals, if they are 0.
inline Cell briefly(Hundredths number) {
  return number.value % 100 == 0 ? Cell(number.value / 100) : Cell(number);
}

/// The cell for a value that may be missing.
template <class T>
Cell cell_of(const std::optional<T>& value) {
  return value ? Cell(*value) : Cell();
}

}  // namespace gamelog
