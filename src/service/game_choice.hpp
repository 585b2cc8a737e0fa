#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/option.hpp"
#include "service/history.hpp"

namespace gamelog {

/// Which game is meant: an id or a name, or else the default, which is the one that the host started or
/// played last.
using GameChoice = std::optional<std::string>;

inline constexpr Option game_option{"--game", "game", Takes::text, "ID|NAME",
                                    "The game; else GAMELOG_GAME, else the one started or played last"};

/// With a `command`, only a game whose rules have it will do. Nothing if there is no game at all. Runs inside
/// a transaction.
std::optional<GameEntry> choose_game(Store& store, const GameChoice& choice, std::string_view command);

/// Whether the host's move makes its game the default. Runs inside a transaction, before the move.
bool becomes_default(Store& store, const History& game, const CommandSpec& move);

struct GameToResume {
  GameId id;
  /// It is not the default game, and may be left over from another day.
  bool may_be_old = false;
};

/// The default game while it runs; then the one that is prepared to follow it; then any that runs. Runs
/// inside a transaction.
std::optional<GameToResume> game_to_resume(Store& store);

}  // namespace gamelog
