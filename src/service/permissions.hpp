#pragma once

#include <string_view>

#include "service/history.hpp"

// Who may make which move, by the kinds' tables. Each check throws its refusal.
namespace gamelog {

/// Once it has been over for an hour, or its rematch has been started. Runs inside a transaction.
bool is_closed_to_scorers(Store& store, const History& game);

/// Before the game is known: whether the role may make such a move in any game. An undo by anyone but the
/// host needs `if_move`, or it might take back a move that its maker has not seen.
void check_role(Role role, std::string_view command, bool has_if_move);

/// Whether the role may make the move in this game; for an undo, the move that it would take back. Runs
/// inside the move's transaction.
void check_role(Role role, const Field& request, const History& history, Store& store);

}  // namespace gamelog
