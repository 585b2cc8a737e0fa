#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/option.hpp"
#include "store/store.hpp"

namespace gamelog {

/// Which game is meant: an id or a name, or else the one played last, of those that are not waiting.
using GameChoice = std::optional<std::string>;

inline constexpr Option game_option{"--game", "game", Takes::text, "ID|NAME",
                                    "The game; else GAMELOG_GAME, else the one played last"};

/// With a `command`, only a game whose rules have it will do. Nothing if there is no game at all. Runs inside
/// a transaction.
std::optional<GameEntry> choose_game(Store& store, const GameChoice& choice, std::string_view command);

}  // namespace gamelog
