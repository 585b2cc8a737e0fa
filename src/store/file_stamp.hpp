#pragma once

#include <optional>
#include <string>

#include "system/paths.hpp"

namespace gamelog {

/// Tells whether a database has changed. SQLite cannot be asked: a connection stays with the file that it
/// opened, and trusts a counter of changes that a backup, copied over the file, can repeat.
///
/// Nothing where an equal stamp would prove nothing: so soon after a change that the next could get the same
/// time, or while there is a write-ahead log.
std::optional<FileStamp> reliable_stamp_of(const std::string& path);

}  // namespace gamelog
