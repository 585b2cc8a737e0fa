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
};

struct Create {
  Identity identity{};
  Settings settings{};
  std::vector<std::string> players{};
  std::vector<Entry> entries{};
  std::vector<std::string> withdrawn{};
};

struct Hit {
  bool holed;
};

struct Score {
  std::vector<Entry> entries;
};

struct Join {
  std::string name;
};

struct Withdraw {
  std::string player;
  bool cancel;
};

using Command = std::variant<Create, Hit, Score, Join, Withdraw, Rename, End, Void>;

}  // namespace gamelog::minigolf
