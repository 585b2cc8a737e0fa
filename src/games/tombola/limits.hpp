#pragma once

#include "core/limit.hpp"

namespace gamelog::limits {

inline constexpr Limit prizes{100, phrase("{} prizes in a game")};

}  // namespace gamelog::limits
