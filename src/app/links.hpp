#pragma once

#include <string>

#include "service/tokens.hpp"

namespace gamelog::app {

/// The game's tokens, which are made when they are first asked for. `rotate` replaces them.
GameTokens game_links(Service& service, const GameChoice& choice, bool rotate);

/// The host's token that the database keeps.
std::string host_link(Service& service, bool rotate);

/// Creates the database if need be, and returns the host's token: the `given` one, or else the kept one.
std::string start_hosting(Service& service, const std::string& given);

/// Whether an evening's link opens this game.
bool opens(Service& service, const Access& access, GameId game);

/// Whether the link can make no move, or no longer.
bool reads_only(Service& service, const Access& access);

}  // namespace gamelog::app
