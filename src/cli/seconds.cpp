#include "cli/seconds.hpp"

#include <charconv>

#include "core/text.hpp"

namespace gamelog::cli {

Seconds parse_seconds(std::string_view typed, std::string_view name) {
  const std::string text = replace_all(trim(typed), ",", ".");
  double seconds = 0;
  const auto [end, error] =
      std::from_chars(text.data(), text.data() + text.size(), seconds, std::chars_format::fixed);
  if (error != std::errc() || end != text.data() + text.size() || !(seconds >= 0) || seconds > 3600) {
    fail(Code::bad_value, "{} must be from 0 to 3600 seconds, like 0.5, not {}", name, quote(text));
  }
  return Seconds(seconds);
}

}  // namespace gamelog::cli
