#pragma once

#include "games/common/audit.hpp"
#include "store/records.hpp"

namespace gamelog {

/// A fault or a note, with its place.
struct Finding {
  /// 0 for the file as a whole.
  GameId game;
  /// 0 for the game as a whole.
  int move;
  std::string kind;
  Message message;
  Message (*summed_up)(std::size_t count) = nullptr;
};

}  // namespace gamelog
