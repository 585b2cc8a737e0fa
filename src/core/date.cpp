#include "core/date.hpp"

#include <chrono>

#include "core/text.hpp"

namespace gamelog {

bool is_date(std::string_view text) {
  if (!has_form(text, "9999-99-99")) return false;
  const auto number = [&](std::size_t at, std::size_t digits) {
    return static_cast<int>(parse_decimal(text.substr(at, digits)).value_or(0));
  };
  return (std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2)).ok();
}

}  // namespace gamelog
