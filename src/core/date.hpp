#pragma once

#include <string_view>

namespace gamelog {

/// Whether it is a day of the calendar, written like "2027-03-07".
bool is_date(std::string_view text);

}  // namespace gamelog
