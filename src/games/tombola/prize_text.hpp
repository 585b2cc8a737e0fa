#pragma once

#include "games/tombola/ladder.hpp"

// A prize as people write it.
namespace gamelog::tombola {

/// Reads "ambo", "terno=2,50", "tombola=40%", "cinquina=a ham" or "tombola=300 euro + a ham". The name stays
/// as it was typed, for the ladder to look up.
Prize parse_prize(std::string_view text, Currency& currency);

/// Reads "pyramid=00100/01010/10101". A name that is among `patterns` gains the shape.
void parse_pattern(std::string_view text, std::vector<NamedPattern>& patterns);

/// Whether it is a built-in prize's name, alone or before "=".
bool starts_with_prize(std::string_view text);

/// Why the prize's goods may have been meant as something else; nothing if there is no sign of that.
std::optional<Message> warning_about_goods(const Prize& prize);

}  // namespace gamelog::tombola
