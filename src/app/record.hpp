#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/answer.hpp"
#include "service/load.hpp"
#include "service/restore.hpp"
#include "service/verify.hpp"

// Checking the record, and taking it out and in.
namespace gamelog::app {

/// Gives a file's next bytes, and none at its end.
using ReadMore = std::function<std::string()>;

/// Checks the chosen game, or `all`. With a `seal`, it is the game that has it.
Audit verify_record(Service& service, const GameChoice& choice, bool all, const Field& seal,
                    const ProgressReport& progress = {});

/// A damaged game does not hold the others back; then this returns what is lacking. Takes out of
/// `not_yet_covered` the games that it has written at least as far.
std::optional<Refusal> write_dump(Service& service, const GameChoice& choice, bool all, const LineSink& write,
                                  const ProgressReport& progress, LastEvents& not_yet_covered);

/// What another dump must hold to take this one's place.
LastEvents last_events_in(const ReadMore& dump);

/// All of it or none. `size` is 0 for a pipe.
std::vector<LoadedGame> load_dump(Service& service, const ReadMore& dump, std::int64_t size,
                                  const ProgressReport& progress);

/// Writes over an empty file, which messages call `name`.
void back_up(Service& service, const std::string& path, const std::string& name);

Answer<Restored> restore_backup(Service& service, const std::string& backup, const ProgressReport& progress);

}  // namespace gamelog::app
