#pragma once

#include "core/limit.hpp"

namespace gamelog::limits {

inline constexpr Limit prizes{100, "prizes in a game"};

}  // namespace gamelog::limits
