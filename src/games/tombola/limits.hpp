#pragma once

#include "core/limit.hpp"

namespace gamelog::limits {

inline constexpr Limit prizes{100, phrase("{} prizes in a game")};
inline constexpr Limit patterns{100, phrase("{} patterns in a game")};
inline constexpr Limit shapes{20, phrase("{} shapes in a pattern")};
inline constexpr Limit rehearsed_games{100'000, phrase("{} games in a rehearsal")};
inline constexpr Limit prices{20, phrase("{} prices in a game")};
inline constexpr Limit shop_cards{100, phrase("{} shop-bought cards in a claim")};

}  // namespace gamelog::limits
