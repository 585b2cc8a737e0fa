#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gamelog {

struct RosterEntry {
  std::string name;
  std::optional<int> cards{};

  bool operator==(const RosterEntry&) const = default;
};

/// Reads a name a row, each perhaps with a number of cards, under optional titles and headings.
/// Throws `bad_file`, with the line, where it would have to guess.
std::vector<RosterEntry> read_roster_file(std::string_view bytes);

}  // namespace gamelog
