#pragma once

#include "core/limit.hpp"

namespace gamelog::limits {

inline constexpr Limit players{5'000, phrase("{} players in a game")};
inline constexpr Limit reason{500, phrase("{} characters in a reason")};

}  // namespace gamelog::limits
