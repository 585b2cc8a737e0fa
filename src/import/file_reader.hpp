#pragma once

#include "import/formats.hpp"

namespace gamelog {

struct NamedFile {
  std::string name;
  std::string bytes;
  /// It came as text, so no encoding applies to it.
  bool is_text = false;
};

/// The one way from a file's bytes to a reader. It gathers the notes on all that the reader leaves.
class FileReader {
 public:
  /// Shown each sheet after its reader, also where that has not `finished`.
  using Watcher = std::function<void(const std::string& file, const Sheet& sheet, bool finished)>;

  /// For the files with these names. It borrows the request, for the options about reading.
  FileReader(const Field& request, std::vector<std::string> files, Watcher watcher = {})
      : request_(request), files_(std::move(files)), watcher_(std::move(watcher)) {}

  /// A text file becomes a sheet by `sheet_of_text`. An error names the file.
  void read(const NamedFile& file, const std::function<void(Sheet&)>& reader,
            Sheet (*sheet_of_text)(std::string_view text) = read_rows, bool shares_columns = true);

  std::vector<FileNote> notes;

 private:
  Field request_;
  std::vector<std::string> files_;
  Watcher watcher_;
};

/// Runs `work`, and puts `where` in front of whatever it finds wrong with a file.
void naming_file(std::string_view where, const std::function<void()>& work);
/// The same with a line or a record, where any refusal of a value is a fault of the file.
void naming_place(RowPlace place, const std::function<void()>& work);

}  // namespace gamelog
