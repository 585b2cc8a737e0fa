#pragma once

#include "cards/check.hpp"
#include "import/file_reader.hpp"

namespace gamelog {

/// Reads cards as rows of 27 cells or as blocks of three rows, or from JSON.
///
/// Cards come back as they were written, faults and all. Cards without labels are numbered from 1.
/// Throws `bad_file`, with the line, for anything that is neither part of a card nor a title.
std::vector<RawCard> read_card_file(FileReader& reader, const NamedFile& file, bool shares_columns = true);

}  // namespace gamelog
