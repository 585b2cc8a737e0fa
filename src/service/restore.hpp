#pragma once

#include <optional>
#include <string>

#include "service/verify.hpp"

namespace gamelog {

struct Restored {
  /// Of the backup, which may have games with faults.
  Audit audit;
  /// The file that keeps what the database held.
  std::optional<std::string> kept;
};

/// Checks the backup, and puts it in the place of the service's database. The backup itself stays as it is.
Restored restore(Service& service, const std::string& backup, const ProgressReport& progress);

/// Whether the file is an earlier copy, of whose games the service's database has every move.
bool holds_all_of(Service& service, const std::string& copy);

struct LostMoves {
  /// Not folded yet, since it may be damaged.
  History game;
  /// The first that the copy lacks, or has otherwise.
  int first_move;
};

/// The games of the service's database from which restoring that copy would take moves, by id.
std::vector<LostMoves> moves_lost_to(Service& service, const std::string& copy);

}  // namespace gamelog
