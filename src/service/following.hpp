#pragma once

#include <vector>

#include "service/service.hpp"

// Appending a move, and what follows from it in the games that are prepared ahead. All run inside a write.
namespace gamelog {

Reply append(Store& store, History game, const std::vector<EncodedMove>& moves, const std::string& time);

/// Adds the moves that they make to `followers`. Throws if one of them cannot follow.
void let_rematches_follow(Store& store, const Reply& reply, std::vector<Reply>& followers);

/// For the undo that brings a game back: it follows what happened while it was voided.
void make_up_for_the_void(Store& store, Reply& unvoided);

/// For a reply that is given again: the moves that followed it then, which have its very time. Also inside a
/// read.
void recall_followers(Store& store, const Reply& reply, std::vector<Reply>& followers);

}  // namespace gamelog
