#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace gamelog {

/// Which file has a database's name, and when it last changed, as the file system tells it.
///
/// SQLite cannot be asked: a connection stays with the file that it opened, and trusts a counter of changes
/// that a backup, copied over the file, can repeat.
struct FileStamp {
  std::array<std::int64_t, 4> facts{};

  bool operator==(const FileStamp&) const = default;
};

/// Nothing where an equal stamp would prove nothing: so soon after a change that the next could get the same
/// time, or while there is a write-ahead log.
std::optional<FileStamp> reliable_stamp_of(const std::string& path);

}  // namespace gamelog
