#pragma once

#include <memory>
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

}  // namespace gamelog::xlsx
