#pragma once

#include <string>
#include <vector>

#include "games/common/common_state.hpp"
#include "present/game_text.hpp"

// The wording that all kinds of game share.
namespace gamelog::present {

/// Above this many players, text sums up where it would give each a line.
inline constexpr int most_players_listed = 20;

void append(Lines& lines, const Lines& more);

/// "Winner: Anna"; nothing unless the game is finished, counts, and has one.
Lines winners_lines(const CommonState& game, const Display& display);

Lines voided_lines(const std::optional<GameVoided>& voided, const Display& display);

/// The lines for joinings and renames, which come first in a move's account.
Lines arrival_lines(const std::vector<PlayerJoined>& joined, const std::vector<PlayerRenamed>& renamed,
                    const Display& display);

Lines closing_lines(const CommonState& game, const std::vector<GameFinished>& finished,
                    const std::vector<GameEnded>& ended, const Display& display);

}  // namespace gamelog::present
