#pragma once

#include "core/request.hpp"
#include "service/history.hpp"

namespace gamelog {

/// The request for a rematch of the game, as a new evening if the game was played long ago. Throws
/// `still_playing` if it would push another game aside. Runs inside a transaction.
Request rematch_request(Store& store, const History& game, const Json& asked);

/// The game that is prepared after a waiting one would no longer follow the sales before that.
void refuse_to_void_from_between(Store& store, GameId game);

}  // namespace gamelog
