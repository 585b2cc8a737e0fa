#pragma once

#include <cstddef>
#include <cstdint>

#include "core/error.hpp"

namespace gamelog {

/// A ceiling that a request may reach but not pass.
struct Limit {
  std::int64_t most;
  /// As in "{} holes".
  Phrase so_many;

  template <class Count>
  bool passed_by(Count count) const {
    return std::cmp_greater(count, most);
  }

  Refusal refusal() const {
    return refuse(Code::over_limit, "the limit is {}; use fewer", message(so_many, most));
  }

  template <class Count>
  void enforce(Count count) const {
    if (passed_by(count)) throw Error(refusal());
  }
};

namespace limits {

inline constexpr Limit name{100, phrase("{} characters in a name")};
inline constexpr Limit key{200, phrase("{} characters in a key")};
inline constexpr Limit file{64 << 20, phrase("{} bytes (64 MiB) in a file or in a line of a dump")};
inline constexpr Limit json_depth{32, phrase("{} levels of nesting in JSON")};
inline constexpr Limit json_members{1'000, phrase("{} members in a JSON object")};
inline constexpr Limit json_values{3'000'000, phrase("{} values in a JSON text")};

}  // namespace limits
}  // namespace gamelog
