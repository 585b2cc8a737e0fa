#pragma once

#include <span>
#include <string>
#include <variant>
#include <vector>

#include "games/common/common_state.hpp"

// What the kinds share for `verify`, which reads recorded moves.
namespace gamelog {

/// The events of one type in a move.
template <class Wanted, class Event>
std::vector<Wanted> events_of(std::span<const Event> move) {
  std::vector<Wanted> found;
  for (const Event& event : move) {
    if (const auto* wanted = std::get_if<Wanted>(&event)) found.push_back(*wanted);
  }
  return found;
}

/// The players, with those who join in the move.
template <class Event>
Roster roster_after(Roster players, std::span<const Event> move) {
  for (const PlayerJoined& joined : events_of<PlayerJoined>(move))
    players.add(joined.name, joined.listed_last);
  return players;
}

/// Something that the rules allow, but that could change who is paid.
struct AuditNote {
  std::string kind;
  Message message;
  /// Set if such notes are routine in this game. It words one line in place of `count` of them.
  Message (*summed_up)(std::size_t count) = nullptr;
};

/// What a note needs to know beyond the state, which is the one just before the move is made or undone.
struct NoteContext {
  bool is_undone = false;
  /// The game has been over, whether or not it still is.
  bool was_over = false;
};

inline AuditNote late_rename_note(const PlayerRenamed& event, const Phrase& when) {
  return {"renamed", message("{} was renamed to {} {}", event.former_name, event.name, when)};
}

inline constexpr Phrase after_the_end = phrase("after the end of the game");

}  // namespace gamelog
