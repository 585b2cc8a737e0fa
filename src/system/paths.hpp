#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace gamelog {

/// The path with its links followed, also where the last one leads to no file yet.
std::string resolved_path(const std::string& path);

/// False too if that cannot be found out.
bool path_exists(const std::string& path);

/// Whether SQLite's "-journal" or "-wal" file stands beside the database.
inline bool has_side_file(const std::string& path, const char* suffix) {
  return path_exists(resolved_path(path) + suffix);
}
inline bool has_any_side_file(const std::string& path) {
  return has_side_file(path, "-journal") || has_side_file(path, "-wal");
}

/// The `errno` that keeps the file, if there is one, or its folder from being written; else 0.
int why_not_writable(const std::string& path);
inline bool is_writable(const std::string& path) { return why_not_writable(path) == 0; }

/// Which file has a name, and when anything about it last changed. All is zero if there is none.
struct FileStamp {
  std::uint64_t disk = 0;
  std::uint64_t file = 0;
  std::int64_t size = 0;
  std::chrono::sys_time<std::chrono::nanoseconds> changed{};

  bool operator==(const FileStamp&) const = default;
};

FileStamp stamp_of(const std::string& path);

/// Makes it, and any folders above it, for their owner alone. A failure shows when a file is opened there.
void create_private_folder(const std::string& path);

/// Makes an empty file, and any folders above it, that only their owner may read. A file that is there stays
/// as it is. A failure shows when the file is opened.
void create_private_file(const std::string& path);

/// Makes the names in the file's folder durable.
void sync_folder_of(const std::string& path);

}  // namespace gamelog
