#pragma once

#include <vector>

#include "import/file_reader.hpp"
#include "import/scores/written_match.hpp"

// Scorecards, as CSV, JSON or a workbook, with a player, a hole or a single score in each row:
// sheet → table → games → listed cards → matches.
namespace gamelog::scores {

/// From the request's `cap`, `holes` and `dates`.
Reading reading_for(const Field& request, bool is_one_match);

/// The file's games, each with its own faults. Throws for a fault of the whole file.
/// Their padding is not trimmed yet, since games in other files may show where a course ends.
std::vector<WrittenMatch> read_games(FileReader& reader, const NamedFile& file, const Reading& reading);

/// The file as one match. Throws `bad_file`, with all its faults.
WrittenMatch read_one_match(FileReader& reader, const NamedFile& file, const Reading& reading);

}  // namespace gamelog::scores
