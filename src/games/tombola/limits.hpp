#pragma once

#include "core/limit.hpp"

namespace gamelog::limits {

inline constexpr Limit prizes{100, phrase("{} prizes in a game")};
inline constexpr Limit prices{20, phrase("{} prices in a game")};
inline constexpr Limit shop_cards{100, phrase("{} shop-bought cards in a claim")};

}  // namespace gamelog::limits
