#pragma once

#include <span>

#include "core/embedded_file.hpp"

namespace gamelog {

class Connection;

/// Tells gamelog's databases from other programs': "GLog".
inline constexpr int application_id = 0x474C6F67;

/// Checks that the file is a gamelog database that this program can read, and brings it up to date.
/// Returns false for an empty database, unless `create` is set. A refused file is left untouched.
bool prepare_layout(Connection& connection, std::span<const EmbeddedFile> migrations, bool create);

}  // namespace gamelog
