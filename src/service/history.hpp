#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/common/undo.hpp"
#include "games/game.hpp"
#include "store/records.hpp"

namespace gamelog {

class Store;

/// A game's log, and the game as it stood after one of its moves.
class History {
 public:
  /// Stands before the first move.
  explicit History(GameRecord record);

  /// Stands after the move `until`, or after the last. Throws `damaged_log`, naming the game and the move.
  static History rebuilt(GameRecord record, std::optional<int> until = std::nullopt);

  /// Folds all the moves that are left. Throws as `rebuilt` does.
  static History folded_to_end(History history);

  /// Adds what has been stored since, without folding those moves. False if the game's last event is no
  /// longer stored, in full and with its time. Runs inside a transaction.
  bool load_new_events(Store& store);

  bool at_end() const { return now_.next_event == record_.events.size(); }
  bool next_is_undo() const { return !at_end() && is_undo(record_.events[now_.next_event]); }

  /// Folds the next move and returns its events. Throws DamagedMove.
  /// `before_fold` sees the game with the move's events added, but its state not yet changed by them.
  std::span<const StoredEvent> advance(const std::function<void(Game&)>& before_fold = {});

  /// Numbers the moves, adds them to the end of the log, and folds them. Returns the new events.
  std::span<const StoredEvent> extend(const std::vector<EncodedMove>& moves, const std::string& recorded_at);

  GameId id() const { return record_.entry.id; }
  const GameRecord& record() const& { return record_; }
  GameRecord record() && { return std::move(record_); }
  const Game& game() const { return now_.game; }
  const CommonState& common() const { return game().common(); }
  /// The last move that is folded, whether or not it was undone.
  int move() const { return now_.move; }

  std::span<const StoredEvent> events_of(int move) const;
  /// The game as it stood after an earlier move.
  Game game_after(int move) const;

  /// The stated date, or else the local day of the creation. A game from a file has only a stated one.
  std::optional<std::string> date() const;

  /// The secret if it is public, else empty.
  std::string_view public_secret() const;

  /// Whether it has been over at any move, which made its secret public.
  bool was_ever_over() const;

  /// The game as `show --json` prints it, but for a bulky member named `without`.
  Json json(std::string_view without = {}) const;

 private:
  struct Position {
    Game game;
    std::size_t next_event = 0;
    int move = 0;
  };

  /// Folds the moves up to `until`, or to the last.
  void fold_until(Position& position, std::optional<int> until) const;
  void add_next_move(Position& position) const;
  void check_identity(const Game& game) const;

  GameRecord record_;
  Position now_;
  bool secret_is_needed_later_ = false;
};

/// Runs `work`, and reports a DamagedMove as an error that names the game and the next step.
void reporting_damage(GameId game, const std::function<void()>& work);

}  // namespace gamelog
