#pragma once

#include <string>

#include "core/json.hpp"

// What a key remembers of its command. It is stored, so it is part of the format.
namespace gamelog {

/// The same for the same command, whichever front end sent it, and wherever its files lay.
std::string command_hash(const Json& request);

/// Also true for the hash of the request just as it is spelled, which is what format 1 stored.
bool is_hash_of(const std::string& stored, const Json& request);

}  // namespace gamelog
