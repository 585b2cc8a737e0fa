#pragma once

#include <string>

#include "core/error.hpp"

namespace gamelog {

/// What SQLite and the system know of a failure. Private to the store.
struct Failure {
  int extended_code;
  std::string sqlite_message;
  int system_error = 0;
  /// It came in the middle of saving a change.
  bool while_committing = false;
  /// The view, table or trigger whose statement SQLite could not parse, if a user made it.
  std::string unparsed_name{};
};

/// Says what went wrong with the database at `path`, and what to do. The message calls it `name`.
Refusal explain(const Failure& failure, const std::string& path, const std::string& name);

}  // namespace gamelog
