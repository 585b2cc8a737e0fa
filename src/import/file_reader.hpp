#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "import/workbook_sheet.hpp"

namespace gamelog {

struct NamedFile {
  std::string name;
  std::string bytes;
};

/// The one way from a file's bytes to a reader. It gathers the notes on all that the reader leaves.
class FileReader {
 public:
  /// For so many files, with the request's `sheet` and `encoding`.
  FileReader(const Field& request, std::size_t files);

  /// A text file becomes a sheet by `sheet_of_text`. An error names the file.
  void read(const NamedFile& file, Sheet (*sheet_of_text)(std::string_view text),
            const std::function<void(Sheet&)>& reader);

  const std::vector<FileNote>& notes() const { return notes_; }

 private:
  SheetChoice sheet_;
  std::string encoding_;
  std::vector<FileNote> notes_;
};

/// Runs `work`, and puts the file's name in front of whatever it finds wrong.
void naming_file(std::string_view name, const std::function<void()>& work);

}  // namespace gamelog
