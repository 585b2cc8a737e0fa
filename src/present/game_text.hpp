#pragma once

#include <span>
#include <string>
#include <vector>

#include "documents/report/report.hpp"
#include "service/replies.hpp"
#include "service/sight.hpp"

// A game of any kind, in words and tables for people.
namespace gamelog::present {

using Lines = std::vector<std::string>;

/// What a presenter may show beyond the game's state.
struct Extras {
  /// Empty while the secret must stay one.
  std::string_view public_secret{};
  bool with_grids = false;
  std::optional<std::string> date{};
  Sight sight = Sight::host;
};

std::string text_of(const Lines& lines);

/// "Game 3 "Natale" (tombola)".
std::string title_of(const History& game, const Display& display);

std::string status_of(const History& game, const Display& display);

/// What `show` prints.
std::string game_text(const History& game, bool with_grids, const Display& display);

/// The results, as `export` writes them.
Report results_report(const History& game, const Display& display, Sight sight);
Table results_table(const History& game);

/// What happened in these moves, which are the last that the game has taken.
Lines moves_lines(const History& game, std::span<const StoredEvent> events, const Display& display);

/// The same, where an undo also says what it took back.
Lines reply_lines(const History& game, std::span<const StoredEvent> events, const Display& display);

/// Moves in several games: a line for each, after its game's title.
Lines titled_lines(std::span<const Reply> replies, const Display& display);

/// What the move has changed in the games that are prepared to follow.
Lines follower_lines(const Reply& reply, const Display& display);

/// What comes next: the open prize, or whose turn it is.
Lines situation_lines(const History& game, const Display& display);

/// What a command that made a move prints: the game, what happened, and what comes next.
std::string reply_text(const Reply& reply, const Display& display);

/// Whether the move does more than its maker can see at a glance: an undo, or one that drops a play-off.
bool needs_telling(std::span<const StoredEvent> move);

/// What is lawful in the game's last move, but worth one warning.
std::vector<Message> warnings_about(const History& game);

}  // namespace gamelog::present
