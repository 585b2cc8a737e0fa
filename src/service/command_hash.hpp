#pragma once

#include <string>

#include "core/json.hpp"

namespace gamelog {

/// What a key remembers of its command: the same whichever front end sent it, and wherever its files lay. If
/// the hash of a command changes, a key that is stored for it answers `key_reused`.
std::string command_hash(const Json& request);

}  // namespace gamelog
