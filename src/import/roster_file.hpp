#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>
#include "core/file_place.hpp"

namespace gamelog {

struct RosterEntry {
  std::string name;
  std::optional<int> cards{};
  /// As they are written, and empty where they are not. Only a club match reads them.
  std::string player_class{};
  std::string team{};
  std::string handicap{};
  RowPlace place{};

  bool operator==(const RosterEntry& other) const {
    return std::tie(name, cards, player_class, team, handicap) ==
           std::tie(other.name, other.cards, other.player_class, other.team, other.handicap);
  }
};

/// Reads a name a row, each perhaps with a number of cards or a profile, under optional titles and headings.
/// Throws `bad_file`, with the line, where it would have to guess.
std::vector<RosterEntry> read_roster_file(std::string_view bytes);

}  // namespace gamelog
