#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace gamelog {

/// Nothing unless it is a day of the calendar, written like "2027-03-07".
std::optional<std::chrono::sys_days> parse_date(std::string_view text);

inline bool is_date(std::string_view text) { return parse_date(text).has_value(); }

}  // namespace gamelog
