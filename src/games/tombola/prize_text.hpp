#pragma once

#include "games/tombola/ladder.hpp"

// A prize as people write it.
namespace gamelog::tombola {

/// Reads "ambo", "terno=2,50", "tombola=40%", "cinquina=a ham" or "tombola=300 euro + a ham".
Prize parse_prize(std::string_view text, Currency& currency);

/// Whether it is a prize's name, alone or before "=".
bool starts_with_prize(std::string_view text);

/// Why the prize's goods may have been meant as something else; nothing if there is no sign of that.
std::optional<Message> warning_about_goods(const Prize& prize);

}  // namespace gamelog::tombola
