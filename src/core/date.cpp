#include "core/date.hpp"

#include "core/text.hpp"

namespace gamelog {

std::optional<std::chrono::sys_days> parse_date(std::string_view text) {
  if (!has_form(text, "9999-99-99")) return std::nullopt;
  const auto number = [&](std::size_t at, std::size_t digits) {
    return static_cast<int>(parse_decimal(text.substr(at, digits)).value_or(0));
  };
  const auto date = std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2);
  if (!date.ok()) return std::nullopt;
  return std::chrono::sys_days(date);
}

}  // namespace gamelog
