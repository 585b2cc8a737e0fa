#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/progress.hpp"
#include "core/request.hpp"
#include "service/game_choice.hpp"
#include "service/history.hpp"
#include "service/kept_games.hpp"
#include "store/database_option.hpp"
#include "store/file_stamp.hpp"

namespace gamelog {

struct StoreOptions;

struct MoveOptions {
  GameChoice game{};
  std::optional<std::string> key{};
  std::optional<int> if_move{};
  Role role = Role::host;
  /// Of the game that is meant, if it is known.
  std::optional<std::string> uuid{};
};

/// Throws `no_such_game` if a restore has since given the id to another game.
void require_same_game(const GameEntry& game, const std::string& uuid);

/// Takes `key` and `if_move` out of a request, since they are about it and no part of it.
MoveOptions take_move_options(Request& request, const GameChoice& game);

struct PlannedMove {
  Request request;
  /// They name the game, and have no key.
  MoveOptions options;
};

/// A game that the rules have decided, and that is not stored yet.
struct NewGame {
  std::vector<EncodedMove> creation;
  UuidAndSecret fresh;
};

/// Of the kind that `request.kind` names.
NewGame decide_new_game(const Json& request, const OtherGames<Game>& others = {});

/// As it stands after its creation.
Game game_of(const NewGame& game);

/// What a move did, and the game right after it.
struct Reply {
  History history;
  std::vector<StoredEvent> events;
  /// The key had been used before, and nothing was appended this time.
  bool repeated = false;
  /// What the move brought about in the games that are prepared to follow.
  std::vector<Reply> followers{};

  Message saved() const { return message("move {} of game {} is saved", history.move(), history.id()); }
};

/// Only inside a write.
Reply append(Store& store, History game, const std::vector<EncodedMove>& moves, const std::string& time);

/// The one path of every move: lock, rebuild the game from its log, decide, append, commit, reply.
///
/// Requests are JSON objects whose members are named after the command line's options.
class Service {
 public:
  explicit Service(std::string path);
  Service(std::string path, StoreOptions options);
  Service(Service&& other) noexcept;
  ~Service();

  const std::string& path() const { return path_; }

  /// From now on it remembers the game of each move, so that `undo` without a named game refuses any other.
  void mark_as_command_line() { is_command_line_ = true; }

  /// All that `work` asks sees the database at one moment. It must not wait for a pipe or a person.
  void reading(const std::function<void()>& work);
  /// All the moves that `work` makes are stored, or none. It creates the database if need be.
  void writing(const std::function<void()>& work);

  /// Starts the game that `request.kind` names. A refused request does not create the database.
  Reply create(const Json& request, const std::optional<std::string>& key = std::nullopt,
               GameId replaced = 0);

  /// Only inside `writing`, for those who start several games at once. It does not become
  /// the default.
  Reply start_game(const NewGame& game);

  /// Makes the move that `request.command` names; `rematch` replies with the new game.
  Reply move(const Json& request, const MoveOptions& options = {});

  /// Makes all of these moves, or none.
  std::vector<Reply> move_all(const std::vector<PlannedMove>& moves);

  /// With a `command`, only a game whose rules have it will do.
  GameEntry entry(const GameChoice& choice, std::string_view command = {});
  GameRecord record(const GameChoice& choice, std::string_view command = {});
  History open(const GameChoice& choice, std::string_view command = {});

  /// Throws `no_such_game` if none is unfinished.
  GameToResume game_to_resume();
  /// Makes it the default, and so starts one that was prepared ahead.
  void resume(GameId game);
  std::vector<GameSummary> list(const ProgressReport& progress = {});

  /// For a program that runs on, before and after each piece of work: lets go of the file unless it is
  /// certain to be as it was opened. The next use then opens whatever has the name.
  void close_if_file_changed();

  /// Whoever hands its games back when it has done with them spares the next move most of its work.
  void keep(History game) { kept_games_.keep(std::move(game)); }
  /// Only inside `reading`. `History::folded_to_end` then folds the moves that are new.
  History take_or_load(GameId game) {
    return kept_games_.take_or_load(store(), choose(std::to_string(game), {}));
  }

  // The rest is for the other files of service/, since nothing above them knows the store.

  /// Null while there is no database.
  Store* store_if_any();
  /// Throws `no_such_game` while there is no database.
  Store& store();
  Store& created_store();
  const StoreOptions& store_options() const { return *options_; }
  /// Inside a write that has changed the game.
  void remember_for_undo(GameId game);

 private:
  GameEntry choose(const GameChoice& choice, std::string_view command);
  std::optional<Reply> earlier_reply(const std::optional<std::string>& key, const Json& request);

  Reply decide_and_append(const Json& request, const MoveOptions& options);
  Reply start_rematch(const History& before, const Json& request);
  /// Runs `act` in the one transaction that writes, unless the key has been used.
  Reply write_once(const std::optional<std::string>& key, const Json& request,
                   const std::function<Reply()>& act);

  std::string path_;
  std::unique_ptr<StoreOptions> options_;
  std::unique_ptr<Store> store_;
  std::optional<FileStamp> stamp_at_opening_;
  KeptGames kept_games_;
  bool is_command_line_ = false;
};

}  // namespace gamelog
