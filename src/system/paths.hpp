#pragma once

#include <string>

namespace gamelog {

/// The path with its links followed, also where the last one leads to no file yet.
std::string resolved_path(const std::string& path);

/// Makes an empty file, and any folders above it, that only their owner may read. A file that is there stays
/// as it is. A failure shows when the file is opened.
void create_private_file(const std::string& path);

/// Makes the names in the file's folder durable.
void sync_folder_of(const std::string& path);

}  // namespace gamelog
