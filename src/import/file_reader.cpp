#include "import/file_reader.hpp"

#include "import/decoder.hpp"
#include "import/options.hpp"

namespace gamelog {
namespace {

std::string text_of(const NamedFile& file, const FileChoices& choices) {
  if (file.bytes.starts_with("\xD0\xCF\x11\xE0"))
    fail(Code::bad_file,
         "this is an old workbook, or one with a password; save it as .xlsx without one, or as CSV");
  if (file.bytes.starts_with("%PDF"))
    fail(Code::bad_file, "this is a PDF; give the .cards.csv file that was saved beside it");
  Decoder decoder(file.is_text ? "" : choices.encoding,
                  message("save the file as \"CSV UTF-8\" or .xlsx, or name its encoding, as in {} or {}",
                          choices.advice(options::encoding, "windows-1252"),
                          choices.advice(options::encoding, "utf-16")));
  std::string text = decoder.decode(file.bytes);
  text += decoder.decode({});
  // Joining files leaves byte order marks in the middle too, and pasting adds fixed spaces.
  for (const auto& [mark, plain] : {std::pair("\uFEFF", ""), {"\r\n", "\n"}, {"\r", "\n"}, {"\u00A0", " "}})
    text = replace_all(text, mark, plain);
  while (text.ends_with('\x1A')) text.pop_back();  // the end mark of DOS
  // The fences of a code block, as a chat has them.
  for (auto at = text.find("```"); at != std::string::npos; at = text.find("```", at + 1)) {
    if (at > 0 && text[at - 1] != '\n') continue;
    const std::size_t size = std::min(text.find('\n', at), text.size()) - at;
    text.replace(at, size, size, ' ');
  }
  return text;
}

}  // namespace

void FileReader::read(const NamedFile& file, const std::function<void(Sheet&)>& reader,
                      Sheet (*sheet_of_text)(std::string_view text), bool shares_columns) {
  const FileChoices choices = choices_for(request_, file.name, files_, shares_columns);
  const Field asked = request_[options::sheet];
  naming_file(file.name, [&] {
    limits::file.enforce(file.bytes.size());
    if (asked && files_.size() == 1 && !is_archive(file.bytes))
      fail(Code::bad_file, "this is no workbook, and has no sheets; leave {} out", options::sheet);
    Sheet sheet =
        is_archive(file.bytes)
            ? read_workbook_sheet(file.bytes, asked ? std::optional(asked.spelling()) : std::nullopt,
                                  files_.size() > 1)
            : sheet_of_text(text_of(file, choices));
    try {
      sheet.follow(choices);
      reader(sheet);
    } catch (const Error& error) {
      if (watcher_ && error.code() == Code::bad_file) watcher_(file.name, sheet, false);
      throw;
    }
    if (watcher_) watcher_(file.name, sheet, true);
    for (FileNote& note : sheet.notes())
      notes.push_back({std::move(note.what), note.place, note.column, file.name});
  });
}

void naming_file(std::string_view where, const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    if (error.code() != Code::bad_file && error.code() != Code::over_limit) throw;
    fail(error.code(), located(escape_unprintable(where), error.message()));
  }
}

void naming_place(RowPlace place, const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    fail(error.code() == Code::over_limit ? Code::over_limit : Code::bad_file,
         located(place_message(place), error.message()));
  }
}

}  // namespace gamelog
