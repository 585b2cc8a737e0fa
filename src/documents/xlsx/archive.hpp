#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "documents/xlsx/workbook_fault.hpp"

struct zip;

namespace gamelog::xlsx {

/// A zip file in memory, which it borrows. It unpacks no more than the limit of a file.
class Archive {
 public:
  explicit Archive(std::string_view bytes);

  /// Empty if there is no such part.
  std::string part(const std::string& path);

 private:
  std::unique_ptr<zip, void (*)(zip*)> zip_;
  Budget unpacked_{limits::file, WorkbookStatus::too_large};
};

/// A zip archive of files that are each given as a name, followed by a text.
std::string packed(std::span<const std::string_view> names_and_texts);

}  // namespace gamelog::xlsx
