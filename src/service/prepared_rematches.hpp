#pragma once

#include <vector>

#include "service/service.hpp"

// Repeating a move in the rematches that are prepared ahead. All run inside a write.
namespace gamelog {

/// Repeats the reply's move in them, and adds their moves to `followers`. Throws if one of them refuses.
void update_prepared_rematches(Store& store, const Reply& reply, std::vector<Reply>& followers);

/// After the undo of a void: repeats in that game what changed in the one before it meanwhile.
void catch_up_after_unvoiding(Store& store, Reply& unvoided);

/// For a repeated key: finds the rematches' moves of that time, by their equal timestamp. A read will do.
void find_earlier_followers(Store& store, const Reply& reply, std::vector<Reply>& followers);

}  // namespace gamelog
