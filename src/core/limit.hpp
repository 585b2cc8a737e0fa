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

inline constexpr Limit name{100, "characters in a name"};
inline constexpr Limit key{200, "characters in a key"};
inline constexpr Limit file{64 << 20, "bytes (64 MiB) in a file or in a line of a dump"};
inline constexpr Limit json_depth{32, "levels of nesting in JSON"};
inline constexpr Limit json_members{1'000, "members in a JSON object"};
inline constexpr Limit json_values{3'000'000, "values in a JSON text"};

}  // namespace limits
}  // namespace gamelog
