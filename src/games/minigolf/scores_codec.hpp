#pragma once

#include "core/fields.hpp"
#include "games/minigolf/commands.hpp"

namespace gamelog::minigolf {

/// Fills in an entry from what was written in its cell: a number, "x" for a pick-up, or "-" to clear it.
Entry read_entry(Entry place, const Field& written);

/// Adds the players, scores, size and details of a scorecard to a new match. Throws `bad_file` with a line
/// for each score over the cap, and for each total that its holes do not make.
///
/// `request.scores` is what the file reader made of it:
///
///     {at: {file, has_records}, holes, hole_numbers, rounds,
///      date, course, par, digest, id, time, highest_score,
///      players: [{name, exit, class, team, handicap,
///                 scores: [{round, hole, strokes, at}], totals: [{round, total, stands_alone, at}]}]}
///
/// The `at` of a score or total is its line or record in the file. A total without a round is that of the
/// whole card, and those that stand alone, for a round without holes, come first. A file of totals has no
/// `holes`. `highest_score` is the highest in all the matches that are read with this one.
void read_scorecard(const Field& request, Create& command);

}  // namespace gamelog::minigolf
