#pragma once

#include "import/file_reader.hpp"

namespace gamelog {

/// What the game takes from a roster, besides the names.
enum class RosterUse : std::uint8_t { names, cards, profiles };

struct RosterEntry {
  std::string name;
  std::optional<int> cards{};
  WrittenProfile profile{};
};

/// Reads a name a row, under optional titles and headings.
/// Throws `bad_file`, with the line, where it would have to guess.
std::vector<RosterEntry> read_roster_file(FileReader& reader, const NamedFile& file, RosterUse use);

/// Gives the sheet its headings and columns, and returns the rows without the titles above and the notes
/// below.
Rows find_roster(Sheet& sheet);

}  // namespace gamelog
