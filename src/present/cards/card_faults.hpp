#pragma once

#include <string>
#include <vector>

#include "cards/check.hpp"
#include "language/display.hpp"

namespace gamelog::present {

/// What `cards check` has found in a file.
struct CardFaults {
  struct Entry {
    std::string label;
    std::vector<Fault> faults;
  };

  Style style;
  int strips;
  std::vector<Entry> cards{};

  bool are_all_valid() const;
  Json json() const;
  std::string text(const Display& display) const;
};

}  // namespace gamelog::present
