#include "service/verify.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "service/log_notes.hpp"
#include "service/rematch_notes.hpp"
#include "store/store.hpp"

namespace gamelog {
namespace {

/// Runs a read, and takes damage to the file as a finding rather than as a reason to stop.
bool try_read(Store& store, GameId game, Audit& audit, const std::function<void()>& work) {
  try {
    store.read(work);
    return true;
  } catch (const Error& error) {
    if (error.code() != Code::damaged_log) throw;
    audit.faults.push_back({game, 0, "damaged_file", error.message()});
    return false;
  }
}

void add(std::vector<Finding>& notes, const std::vector<Finding>& more) {
  notes.insert(notes.end(), more.begin(), more.end());
}

/// Runs inside a transaction.
std::vector<Finding> notes_on_the_file(Store& store) {
  const std::vector<std::string> missing = store.missing_triggers();
  if (missing.empty()) return {};
  return {{0, 0, "triggers_missing",
           message("the triggers that keep the log from being edited are missing or changed ({})",
                   join(missing, ", "))}};
}

void look_for(const Seal& seal, Service& service, const GameChoice& choice, Audit& audit) {
  Store& store = service.store();
  std::vector<GameEntry> games;
  try_read(store, 0, audit,
           [&] { games = choice ? std::vector{service.entry(choice)} : store.games_by_recency(); });
  for (const GameEntry& game : games) {
    try_read(store, game.id, audit, [&] {
      if (const auto later = moves_after(seal, store, game)) audit.sealed = {game.id, seal, *later};
    });
    if (audit.sealed) return;
  }
  audit.faults.push_back(
      {choice && !games.empty() ? games.front().id : 0, 0, "seal_mismatch",
       message(choice ? phrase("its log does not start as the seal {} says: it was changed or cut short, or "
                               "the seal is mistyped or another game's")
                      : phrase("no game's log starts as the seal {} says: it was changed, cut short or "
                               "removed, or the seal is mistyped"),
               seal.code())});
}

}  // namespace

Audit verify(Service& service, const VerifyOptions& options, const ProgressReport& progress) {
  Store& store = service.store();
  Audit audit;
  try_read(store, 0, audit, [&] {
    for (const Message& fault : store.integrity_faults())
      audit.faults.push_back({0, 0, "damaged_file", fault});
    audit.notes = notes_on_the_file(store);
  });

  if (options.seal) look_for(*options.seal, service, options.game, audit);
  const GameChoice choice = audit.sealed ? std::to_string(audit.sealed->game) : options.game;
  if (options.seal && !choice && !options.all) return audit;

  std::vector<GameEntry> games;
  try_read(store, 0, audit,
           [&] { games = options.all ? store.games_by_recency() : std::vector{service.entry(choice)}; });
  std::ranges::sort(games, {}, &GameEntry::id);
  RematchNotes rematches(store);
  for (const GameEntry& game : games) {
    GameRecord record;
    const auto read = [&] {
      record = store.record_of(game);
      const std::string name = store.summaries(game.id, 1).front().name.value_or("");
      if (!name.empty() && store.game_by_name(fold_case(name)).value_or(GameEntry()).id != game.id) {
        audit.faults.push_back({game.id, 1, "damaged_file",
                                message("the game is not listed under the name that it was created with")});
      }
    };
    const bool is_read = try_read(store, game.id, audit, read);
    if (const auto history = is_read ? verify_game(std::move(record), audit) : std::nullopt) {
      add(audit.notes, rematches.on(*history));
      if (!options.all) add(audit.notes, rematches.on_games_before(*history));
    }
    if (progress) progress(audit.games, std::ssize(games));
  }
  return audit;
}

std::vector<Finding> notes_on(Service& service, std::span<const History> games) {
  Store& store = service.store();
  std::vector<Finding> notes;
  store.read([&] { notes = notes_on_the_file(store); });
  RematchNotes rematches(store);
  for (const History& game : games) {
    reporting_damage(game.id(), [&] {
      History history(game.record());
      for (LogNotes log(history, notes); !history.at_end();) log.advance();
    });
    add(notes, rematches.on(game));
  }
  add(notes, rematches.on_games_before(games.front()));
  return notes;
}

}  // namespace gamelog
