#include "store/file_stamp.hpp"

#include <sys/stat.h>

#include <chrono>

#include "store/failures.hpp"

namespace gamelog {

std::optional<FileStamp> reliable_stamp_of(const std::string& path) {
  using namespace std::chrono;
  struct stat file{};
  if (stat(path.c_str(), &file) != 0) return FileStamp();
  const nanoseconds changed = seconds(file.st_ctim.tv_sec) + nanoseconds(file.st_ctim.tv_nsec);
  // A memory stick's file system keeps times only to 10 ms, or to 2 s.
  const milliseconds tick = file.st_ctim.tv_nsec == 0 ? 2100ms : 25ms;
  if (abs(system_clock::now().time_since_epoch() - changed) < tick || has_companion(path, "-wal"))
    return std::nullopt;
  return FileStamp{{static_cast<std::int64_t>(file.st_dev), static_cast<std::int64_t>(file.st_ino),
                    file.st_size, changed.count()}};
}

}  // namespace gamelog
