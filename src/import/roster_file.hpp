#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/file_reader.hpp"
#include "import/player_columns.hpp"

namespace gamelog {

/// What the game takes from a roster, besides the names.
enum class RosterUse : std::uint8_t { names, cards, profiles };

struct RosterEntry {
  std::string name;
  std::optional<int> cards{};
  WrittenProfile profile{};
  RowPlace place{};
};

/// Reads a name a row, under optional titles and headings.
/// Throws `bad_file`, with the line, where it would have to guess.
std::vector<RosterEntry> read_roster_file(FileReader& reader, const NamedFile& file, RosterUse use);

}  // namespace gamelog
