#pragma once

#include "core/limit.hpp"

namespace gamelog::limits {

inline constexpr Limit cards{30'000, phrase("{} cards in a game")};
inline constexpr Limit cards_a_player{600, phrase("{} generated cards a player")};
inline constexpr Limit strips{10'000'000, phrase("{} strips")};
inline constexpr Limit printed_strips{10'000, phrase("{} strips as PDF")};
/// As many as the card printer has colours.
inline constexpr Limit pages{12, phrase("{} pages in a book")};

}  // namespace gamelog::limits
