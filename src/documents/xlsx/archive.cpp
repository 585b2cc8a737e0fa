#include "documents/xlsx/archive.hpp"

#include <zip.h>

#include <array>

namespace gamelog::xlsx {
namespace {

WorkbookFault fault_of(zip_error_t* error) {
  return WorkbookFault(
      zip_error_code_zip(error) == ZIP_ER_MEMORY ? WorkbookStatus::no_memory : WorkbookStatus::damaged,
      zip_error_strerror(error));
}

zip_t* open(std::string_view bytes) {
  zip_error_t error;
  zip_error_init(&error);
  const std::unique_ptr<zip_error_t, void (*)(zip_error_t*)> tidy_up(&error, zip_error_fini);
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
  zip_t* opened = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
  if (opened != nullptr) return opened;
  zip_source_free(source);
  throw fault_of(&error);
}

}  // namespace

Archive::Archive(std::string_view bytes) : zip_(open(bytes), zip_discard) {
  // The stated sizes refuse an honest file at once. `part` counts again, since they may be false.
  Budget stated(limits::file, WorkbookStatus::too_large);
  zip_stat_t entry;
  for (zip_uint64_t index = 0; zip_stat_index(zip_.get(), index, 0, &entry) == 0; ++index)
    stated.spend(entry.size);
}

std::string Archive::part(const std::string& path) {
  const zip_int64_t index = zip_name_locate(zip_.get(), path.c_str(), ZIP_FL_NOCASE);
  if (index < 0) return {};
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen_index(zip_.get(), static_cast<zip_uint64_t>(index), 0), zip_fclose);
  if (!file) throw fault_of(zip_get_error(zip_.get()));
  std::string bytes;
  for (std::array<char, 1U << 16U> buffer{};;) {
    const zip_int64_t size = zip_fread(file.get(), buffer.data(), buffer.size());
    if (size < 0) throw fault_of(zip_file_get_error(file.get()));
    if (size == 0) return bytes;
    unpacked_.spend(static_cast<std::uint64_t>(size));
    bytes.append(buffer.data(), static_cast<std::size_t>(size));
  }
}

}  // namespace gamelog::xlsx
