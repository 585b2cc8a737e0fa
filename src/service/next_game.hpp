#pragma once

#include "core/request.hpp"
#include "service/history.hpp"

namespace gamelog {

/// The request for a rematch of the game, as a new evening if the game was played long ago. Throws
/// `still_playing` if the game or a rematch of it is still to be played. Runs inside a transaction.
Request rematch_request(Store& store, const History& game, const Json& asked);

/// Refuses to void a waiting game that has a waiting rematch, which would be cut off from the earlier sales.
void check_can_be_voided(Store& store, GameId game);

}  // namespace gamelog
