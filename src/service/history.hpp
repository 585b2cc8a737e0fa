#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/common/undo.hpp"
#include "service/game.hpp"
#include "store/records.hpp"

namespace gamelog {

/// A game rebuilt from its log, one move at a time.
class History {
 public:
  /// Stands before the first move.
  explicit History(GameRecord record);

  /// Stands after the move `until`, or after the last. Throws `damaged_log`, naming the game and the move.
  static History rebuilt(GameRecord record, std::optional<int> until = std::nullopt);

  bool at_end() const { return next_ == record_.events.size(); }
  bool next_is_undo() const { return !at_end() && is_undo(record_.events[next_]); }
  /// Takes the next move and returns its events. Throws DamagedMove.
  std::span<const StoredEvent> advance();

  /// Numbers the moves, adds them to the end of the log, and takes them. Returns the new events.
  std::span<const StoredEvent> extend(const std::vector<EncodedMove>& moves, const std::string& recorded_at);

  GameId id() const { return record_.entry.id; }
  const GameRecord& record() const { return record_; }
  const Game& game() const { return *game_; }
  const CommonState& common() const { return game_->common(); }
  /// The last move taken, whether or not it stands.
  int move() const { return move_; }

  /// The secret if it is public, else empty.
  std::string_view public_secret() const;

  /// The game as `show --json` prints it, but for any member named `without`.
  JsonText json(std::string_view without = {}) const;

 private:
  void take(const StoredEvent& event);
  void take_back(const StoredEvent& marker);
  void check_identity() const;

  GameRecord record_;
  std::unique_ptr<Game> game_;
  EventParser parser_;
  std::size_t next_ = 0;
  int move_ = 0;
  bool secret_is_needed_later_ = false;
};

/// Runs `work`, and reports a DamagedMove as an error that names the game and the next step.
void reporting_damage(GameId game, const std::function<void()>& work);

}  // namespace gamelog
