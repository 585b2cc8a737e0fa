#pragma once

#include "core/encoded_event.hpp"

// An undo is a move of one event, which names the move that it takes back. No kind's rules see it.
namespace gamelog {

bool is_undo(const EncodedEvent& event);
EncodedEvent undo_of(int move);
int move_undone_by(const EncodedEvent& undo);

}  // namespace gamelog
