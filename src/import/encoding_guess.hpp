#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "import/file_note.hpp"

namespace gamelog {

/// For bytes that are not Unicode: the old encoding that makes letters of them, as iconv calls it.
///
/// Windows-1252 is taken without a word unless it leaves stray symbols. Throws `bad_file`, with the likely
/// encodings, where several read differently or none reads well.
std::string guess_old_encoding(std::string_view bytes, std::vector<FileNote>& notes);

}  // namespace gamelog
