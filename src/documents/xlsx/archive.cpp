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

std::string packed(std::span<const std::string_view> names_and_texts) {
  const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> bytes(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  std::unique_ptr<zip_t, void (*)(zip_t*)> zip(
      bytes ? zip_open_from_source(bytes.get(), ZIP_TRUNCATE, nullptr) : nullptr, zip_discard);
  if (!zip) throw std::bad_alloc();
  // The archive would else take its bytes along when it is closed.
  zip_source_keep(bytes.get());
  for (std::size_t at = 0; at + 1 < names_and_texts.size(); at += 2) {
    const std::string_view text = names_and_texts[at + 1];
    zip_source_t* source = zip_source_buffer(zip.get(), text.data(), text.size(), 0);
    if (source == nullptr || zip_file_add(zip.get(), std::string(names_and_texts[at]).c_str(), source, 0) < 0)
      throw fault_of(zip_get_error(zip.get()));
  }
  zip_stat_t whole;
  if (zip_close(zip.release()) != 0 || zip_source_stat(bytes.get(), &whole) != 0 ||
      zip_source_open(bytes.get()) != 0)
    throw fault_of(zip_source_error(bytes.get()));
  std::string archive(whole.size, '\0');
  if (zip_source_read(bytes.get(), archive.data(), whole.size) < 0)
    throw fault_of(zip_source_error(bytes.get()));
  return archive;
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
