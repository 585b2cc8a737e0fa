#pragma once

#include <string_view>
#include <vector>

#include "cards/check.hpp"

namespace gamelog {

/// Reads cards from CSV, text or JSON, as rows of 27 cells or as blocks of three rows.
///
/// Cards come back as they were written, faults and all. Cards without labels are numbered from 1.
/// Throws `bad_file`, with the line, for anything that is neither part of a card nor a title.
std::vector<RawCard> read_card_file(std::string_view bytes);

}  // namespace gamelog
