#pragma once

#include "core/limit.hpp"

namespace gamelog::limits {

inline constexpr Limit prizes{100, phrase("{} prizes in a game")};
inline constexpr Limit prices{20, phrase("{} prices in a game")};

}  // namespace gamelog::limits
