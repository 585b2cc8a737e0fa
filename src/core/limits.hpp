#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/error.hpp"

namespace gamelog {

/// A ceiling that a request may reach but not pass.
struct Limit {
  std::int64_t most;
  std::string_view unit;

  template <class Count>
  bool passed_by(Count count) const {
    return std::cmp_greater(count, most);
  }

  Refusal refusal() const { return refuse(Code::over_limit, "the limit is {} {}; use fewer", most, unit); }

  template <class Count>
  void enforce(Count count) const {
    if (passed_by(count)) throw Error(refusal());
  }
};

namespace limits {

inline constexpr Limit players{5'000, "players in a game"};
inline constexpr Limit cards{30'000, "cards in a game"};
inline constexpr Limit cards_a_player{600, "generated cards a player"};
inline constexpr Limit prizes{100, "prizes in a game"};
inline constexpr Limit golfers{500, "players in minigolf"};
inline constexpr Limit holes{99, "holes"};
inline constexpr Limit rounds{12, "rounds"};
inline constexpr Limit cap{99, "strokes as the cap"};
inline constexpr Limit name{100, "characters in a name"};
inline constexpr Limit key{200, "characters in a key"};
inline constexpr Limit file{64 << 20, "bytes (64 MiB) in a file or in a line of a dump"};
inline constexpr Limit json_depth{32, "levels of nesting in JSON"};
inline constexpr Limit json_members{1'000, "members in a JSON object"};
inline constexpr Limit json_values{3'000'000, "values in a JSON text"};
inline constexpr Limit cells{3'000'000, "cells in a file"};
inline constexpr Limit http_body{1 << 20, "bytes (1 MiB) in a request body"};
inline constexpr Limit strips{10'000'000, "strips"};
inline constexpr Limit printed_strips{10'000, "strips as PDF"};

}  // namespace limits
}  // namespace gamelog
