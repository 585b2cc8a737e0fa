#pragma once

#include "service/history.hpp"

namespace gamelog {

class Service;

/// For a move in that game. They are read inside the move's transaction.
OtherGames<Game> games_beside(Store& store, GameId game);

/// For a game that is not stored yet, also while there is no database.
/// Of the game that the new one is to replace, only the course counts.
OtherGames<Game> games_before_new_one(Service& service, GameId replaced = 0);

}  // namespace gamelog
