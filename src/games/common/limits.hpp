#pragma once

#include "core/limit.hpp"

namespace gamelog::limits {

inline constexpr Limit players{5'000, phrase("{} players in a game")};

}  // namespace gamelog::limits
