#pragma once

#include <optional>

#include "import/sheet.hpp"

namespace gamelog {

struct SheetChoice {
  std::optional<std::string> name{};
  /// The name may be meant for another file, so a workbook that leaves no doubt is read without it.
  bool is_for_several_files = false;
};

/// Whether the bytes are a zip archive, as an .xlsx file is.
bool is_archive(std::string_view bytes);

/// The chosen sheet of an .xlsx file. Any other that holds data goes to `notes`.
Sheet read_workbook_sheet(std::string_view bytes, const SheetChoice& choice, std::vector<FileNote>& notes);

}  // namespace gamelog
