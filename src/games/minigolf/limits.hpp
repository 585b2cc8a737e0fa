#pragma once

#include "core/limit.hpp"

namespace gamelog::limits {

inline constexpr Limit golfers{500, "players in minigolf"};
inline constexpr Limit holes{99, "holes"};
inline constexpr Limit rounds{12, "rounds"};
inline constexpr Limit cap{99, "strokes as the cap"};

}  // namespace gamelog::limits
