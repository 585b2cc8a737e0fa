#pragma once

#include "core/fields.hpp"
#include "games/minigolf/commands.hpp"

namespace gamelog::minigolf {

/// Fills in an entry from what was written in its cell: a number, "x" for a pick-up, or "-" to clear it.
Entry read_entry(Entry place, const Field& written);

/// Adds the players, scores and size of a scorecard to a new match, and checks its totals and the cap.
///
/// `request.scores` is what the file reader made of it:
/// `{holes, rounds, players: [{name, withdrawn, scores: [{round, hole, strokes, at}], totals: [{round, total,
/// at}]}]}`, where `at` is the place in the file, and a total without a round is that of the whole card.
void read_scorecard(const Field& request, Create& command);

}  // namespace gamelog::minigolf
