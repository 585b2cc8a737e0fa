#pragma once

#include <optional>
#include <string>
#include <vector>

#include "language/display.hpp"
#include "service/service.hpp"

// The copies that a server keeps in a folder beside the database. Each is named by its local time.
namespace gamelog::app {

std::string backup_folder_of(const std::string& database);

struct KeptCopy {
  std::string name;
  std::uintmax_t bytes;

  /// "2026-12-24 20:15:03"
  std::string time() const;
};

/// The latest first.
std::vector<KeptCopy> kept_copies(const std::string& database);

/// Adds a copy, and removes all but the last ten and the last of each of the ten latest days.
void keep_copy(Service& service);

/// Throws `bad_value` unless that is the name of one of them.
std::string path_of_copy(const std::string& database, const std::string& name);

/// What restoring a copy would take away.
struct Loss {
  /// Nothing if the database is too damaged to tell, or gone.
  std::optional<int> moves{};
  /// A line for each game, with its last moves in words.
  std::vector<std::string> lines{};
};

Loss loss_by_restoring(Service& service, const std::string& copy, const Display& display);

}  // namespace gamelog::app
