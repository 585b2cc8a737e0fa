#pragma once

#include <string>

#include "games/common/common_state.hpp"

namespace gamelog {

/// Something lawful that could change who is paid.
struct AuditNote {
  std::string kind;
  Message message;
  /// Set where such notes are routine in this game: one line that stands for so many of them.
  Message (*summed_up)(std::size_t count) = nullptr;
};

/// What the state cannot tell about a move. The state is the one just before the move is made, or undone.
struct Circumstances {
  bool is_undone = false;
  /// The game has been over, whether or not it still is.
  bool was_over = false;
};

inline AuditNote late_rename_note(const PlayerRenamed& event, const Phrase& when) {
  return {"renamed", message("{} was renamed to {} {}", event.former_name, event.name, when)};
}

inline constexpr Phrase after_the_end = phrase("after the end of the game");

}  // namespace gamelog
