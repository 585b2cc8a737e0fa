#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "games/minigolf/events.hpp"

namespace gamelog::minigolf {

/// What a scorekeeper writes in one cell: strokes, a pick-up, or with neither, nothing.
struct Entry {
  std::string player;
  int round;
  int hole;
  std::optional<int> strokes{};
  bool picked_up = false;
  /// A number that is too large for `strokes`, for a refusal to quote.
  std::optional<std::string> as_written{};
  /// In a run of scores: how many holes after `hole` this one is for.
  int holes_later = 0;
};

inline Message strokes_message(const Entry& entry) {
  const int strokes = entry.strokes.value_or(0);
  return plural("{1} stroke", "{1} strokes", strokes, entry.as_written.value_or(std::to_string(strokes)));
}

/// If the outer optional is empty, the value stays as it is. If the inner one is, the value is removed.
template <class Value>
using Change = std::optional<std::optional<Value>>;

struct Edit {
  Change<std::string> season{};
  Change<std::string> date{};
  Change<std::string> course{};
  /// One for all holes, or one for each.
  std::optional<std::vector<int>> par{};
  Change<int> team_best{};
};

struct ProfileChange {
  Change<std::string> player_class{};
  Change<std::string> team{};
  Change<int> handicap{};
};

struct SetProfile {
  std::string player;
  ProfileChange change;
};

struct Withdraw {
  std::string player;
  bool cancel = false;
  bool disqualified = false;
};

struct Create {
  Identity identity{};
  Settings settings{};
  std::vector<std::string> players{};
  std::vector<Entry> entries{};
  std::vector<Withdraw> withdrawn{};
  std::vector<SetProfile> profiles{};
  Origin origin{};
};

struct Hit {
  bool holed;
};

struct Score {
  std::vector<Entry> entries;
  /// It may replace other scores.
  bool correct = false;
  /// False only for a move that was recorded before events held the score that they replace.
  bool records_former = true;
};

struct Join {
  std::string name;
  ProfileChange profile{};
};

struct RecordPlayoff {
  std::vector<std::string> order;
  std::optional<std::string> player_class{};
};

using Command =
    std::variant<Create, Hit, Score, Join, Withdraw, Edit, SetProfile, RecordPlayoff, Rename, End, Void>;

}  // namespace gamelog::minigolf
