#include "store/file_stamp.hpp"

#include <chrono>

namespace gamelog {

std::optional<FileStamp> reliable_stamp_of(const std::string& path) {
  using namespace std::chrono;
  const FileStamp stamp = stamp_of(path);
  if (stamp == FileStamp()) return stamp;
  // A memory stick's file system keeps times only to 10 ms, or to 2 s.
  const milliseconds tick = stamp.changed == floor<seconds>(stamp.changed) ? 2100ms : 25ms;
  if (abs(system_clock::now() - stamp.changed) < tick || has_side_file(path, "-wal")) return std::nullopt;
  return stamp;
}

}  // namespace gamelog
