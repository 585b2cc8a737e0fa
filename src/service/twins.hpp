#pragma once

#include <optional>
#include <span>
#include <vector>

#include "service/service.hpp"

// A game that was read from a file keeps a digest of it in its first move. Games with one digest are twins.
namespace gamelog {

struct Admission {
  /// Its own id, or that of its twin.
  GameId game = 0;
  bool is_twin = false;
};

/// Starts those of the games that have no unvoided twin: all of them, or none.
std::vector<Admission> start_unless_twins(Service& service, std::span<const NewGame> games,
                                          const ProgressReport& progress);

/// What that would do now. It writes nothing, and creates no database.
std::vector<Admission> foresee_admissions(Service& service, std::span<const NewGame> games);

/// For a new game that has an unvoided twin before it.
std::optional<Message> warning_about_twin(Store& store, const History& game);

}  // namespace gamelog
