#pragma once

#include <span>
#include <variant>
#include <vector>

#include "games/common/common_state.hpp"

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

/// The players as they stand after the move, whose events may name one who joins in it.
template <class Event>
Roster roster_after(Roster players, std::span<const Event> move) {
  for (const PlayerJoined& joined : events_of<PlayerJoined>(move))
    players.add(joined.name, joined.listed_last);
  return players;
}

}  // namespace gamelog
