#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/answer.hpp"
#include "app/files.hpp"
#include "service/load.hpp"
#include "service/restore.hpp"
#include "service/verify.hpp"

// Checking the record, and taking it out and in.
namespace gamelog::app {

/// Checks the chosen game, or `all`. With a `seal`, it is the game that has it.
Audit verify_record(Service& service, const GameChoice& choice, bool all, const Field& seal,
                    const ProgressReport& progress = {});

struct SealedGame {
  GameId game;
  Seal seal;

  Json json() const { return {{"game", game}, {"move", seal.move}, {"seal", seal.code()}}; }
};

/// After the move `at`, or after the last.
SealedGame seal_game(Service& service, const GameChoice& choice, std::optional<int> at);

struct DumpWish {
  GameChoice game;
  bool all;
  /// One JSON value, in place of a line each.
  bool as_list;
  /// Even in the place of a dump that holds moves which this one lacks.
  bool force;
};

/// A damaged game does not hold the others back; then this returns what is lacking.
std::optional<Refusal> write_dump(Service& service, const DumpWish& wish, Output& out,
                                  const ProgressReport& progress);

/// All of it or none.
std::vector<LoadedGame> load_dump(Service& service, const std::string& path, const std::string& encoding,
                                  const ProgressReport& progress);

/// Unless by `force`, it refuses to take the place of a database that holds moves which this one lacks.
void back_up(Service& service, const std::string& path, bool force);

Answer<Restored> restore_backup(Service& service, const std::string& backup, const ProgressReport& progress);

}  // namespace gamelog::app
