#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "service/history.hpp"

// A receipt for a game's log up to a move. docs/record.md defines it, and people keep it, so it can never
// change.
namespace gamelog {

struct Seal {
  int move = 0;
  std::string digits;

  /// "12-" and the 32 digits.
  std::string code() const;
};

/// Of the log up to the move at which the history stands.
Seal seal_of(const History& game);

/// Throws `bad_value` unless the text has a seal's form.
Seal parse_seal(std::string_view code);

/// How many moves followed, if the game's log starts as the seal says. Runs inside a transaction.
std::optional<int> moves_after(const Seal& seal, Store& store, const GameEntry& game);

}  // namespace gamelog
