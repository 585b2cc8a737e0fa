#include "documents/report/zip.hpp"

#include "core/text.hpp"
#include "core/workbook_helper.hpp"
#include "system/helper.hpp"

namespace gamelog {

std::string zip_of(const std::vector<TextFile>& files) {
  const File archive = File::in_memory();
  const auto feed = [&](const HelperInput& input) {
    for (const auto& [name, text] : files) input(fmt::format("{1}{0}{2}{0}", '\0', name, text));
  };
  const auto [status, causes] = run_helper({std::string(workbook_helper), "zip"}, feed, archive);
  if (status != 0)
    fail(Code::write_failed, "the archive could not be written ({}); check the memory, and try again",
         join(causes, "; "));
  return archive.read_from_start();
}

}  // namespace gamelog
