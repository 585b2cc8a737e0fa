// Any bytes, as a card, roster or score file, either start games or are refused as bad input. Those that
// start with "<" are a workbook's sheet, strings and styles, with a tab between them.
#include <cstdlib>

#include "app/club/import.hpp"
#include "core/text.hpp"
#include "documents/xlsx/workbook_fault.hpp"
#include "import/attachments.hpp"
#include "language/display.hpp"
#include "xlsx/parts.hpp"

namespace gamelog {
namespace {

void require_printable(const Message& said) {
  for (const Message& line : lines_of(said)) {
    if (!is_printable(Display().say(line))) std::abort();
  }
}

void read_or_refuse(const std::function<std::vector<FileNote>()>& read) {
  try {
    for (const FileNote& note : read()) require_printable(note.located_message());
  } catch (const Error& error) {
    if (info(error.code()).exit_status != 2) std::abort();
    require_printable(error.message());
  }
}

/// For one input in four, what a person might say about it.
Request choices_by(std::size_t size) {
  Request choices;
  if (size % 4 != 0) return choices;
  const std::size_t dice = size / 4;
  choices.set("column", fmt::format("{}={}", column_role_names.at(dice % 11), 1 + (dice % 3)));
  return choices.set(dice % 2 == 0 ? "skip_line" : "keep_line", 1 + (dice % 5));
}

void read_as_text(const std::vector<NamedFile>& file) {
  const Request choices = choices_by(file.front().bytes.size());
  for (const auto& [kind, member] :
       {std::pair("tombola", "stock"), {"tombola", "roster"}, {"minigolf", "scores"}}) {
    Request request = Request(choices).set("kind", kind).set(member, "file");
    read_or_refuse([&] {
      std::vector<FileNote> notes =
          attach_files(request, [&](std::string_view, const Field&) { return file; });
      decide_new_game(request.json());
      return notes;
    });
  }
  Service without_database("/nonexistent/games.db");
  read_or_refuse([&] {
    const app::Import import =
        app::import_matches(without_database, file, Request(choices).set("dry_run", true).field());
    if (!is_printable(replace_all(import.preview.text({}), "\n", ""))) std::abort();
    if (import.preview.refusal) throw Error(*import.preview.refusal);
    return import.notes;
  });
}

void read_as_workbook(const std::string& bytes) {
  std::vector<std::string> parts;
  for (const std::string_view part : split(bytes, '\t')) parts.emplace_back(part);
  parts.resize(3);
  try {
    xlsx::read_workbook(testing::workbook_of(parts[0], parts[1], parts[2]));
  } catch (const xlsx::WorkbookFault& fault) {
    if (fault.status() == WorkbookStatus::done) std::abort();
  }
}

}  // namespace
}  // namespace gamelog

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(reinterpret_cast<const char*>(data), size);
  // An archive would start the helper, in which nothing is measured.
  if (gamelog::is_archive(bytes)) return -1;
  bytes.starts_with('<') ? gamelog::read_as_workbook(bytes) : gamelog::read_as_text({{"file", bytes}});
  return 0;
}
