#pragma once

#include <string>
#include <string_view>

#include "language/display.hpp"

namespace gamelog::present {

/// What the Neapolitan Smorfia says a number from 1 to 90 means, in Italian.
std::string_view smorfia(int number);

/// " – la paura" for an Italian reader, and else nothing.
std::string meaning_after_call(int number, const Display& display);

}  // namespace gamelog::present
