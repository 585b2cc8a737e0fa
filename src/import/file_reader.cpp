#include "import/file_reader.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "import/encoding.hpp"
#include "import/options.hpp"

namespace gamelog {

FileReader::FileReader(const Field& request, std::size_t files) : sheet_{.is_for_several_files = files > 1} {
  if (const Field sheet = request[options::sheet]) sheet_.name = sheet.spelling();
  if (const Field encoding = request[options::encoding]) encoding_ = encoding_called(encoding.spelling());
}

void FileReader::read(const NamedFile& file, Sheet (*sheet_of_text)(std::string_view text),
                      const std::function<void(Sheet&)>& reader) {
  std::vector<FileNote> notes;
  naming_file(file.name, [&] {
    limits::file.enforce(file.bytes.size());
    if (sheet_.name && !sheet_.is_for_several_files && !is_archive(file.bytes))
      fail(Code::bad_file, "this is no workbook, and has no sheets; leave {} out", options::sheet);
    Sheet sheet = is_archive(file.bytes) ? read_workbook_sheet(file.bytes, sheet_, notes)
                                         : sheet_of_text(decode_text(file.bytes, encoding_, notes));
    reader(sheet);
    std::ranges::move(sheet.notes(), std::back_inserter(notes));
  });
  for (FileNote& note : notes) {
    note.file = file.name;
    notes_.push_back(std::move(note));
  }
}

void naming_file(std::string_view name, const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    if (error.code() != Code::bad_file && error.code() != Code::over_limit) throw;
    fail(error.code(), located(escape_unprintable(name), error.message()));
  }
}

}  // namespace gamelog
