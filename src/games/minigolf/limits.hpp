#pragma once

#include "core/limit.hpp"

namespace gamelog::limits {

inline constexpr Limit golfers{500, phrase("{} players in minigolf")};
inline constexpr Limit imported_matches{20'000, phrase("{} matches in one import")};
inline constexpr Limit holes{99, phrase("{} holes")};
inline constexpr Limit rounds{12, phrase("{} rounds")};
inline constexpr Limit cap{99, phrase("{} strokes as the cap")};
inline constexpr Limit points{10'000, phrase("{} points for a place")};
inline constexpr Limit handicap{999, phrase("{} strokes of handicap, either way")};

}  // namespace gamelog::limits
