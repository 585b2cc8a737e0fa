#pragma once

#include <string>
#include <string_view>

#include "cards/card.hpp"
#include "language/display.hpp"

namespace gamelog::present {

/// What the Neapolitan Smorfia says a number from 1 to 90 means, in Italian.
std::string_view smorfia(int number);

/// What a British caller says for it.
std::string_view uk_call(int number);

/// " – la paura" for an Italian reader, " – top of the shop" for an English one in a `uk` game, and else
/// nothing.
std::string saying_after_call(int number, Style style, const Display& display);

}  // namespace gamelog::present
