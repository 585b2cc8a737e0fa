#pragma once

#include <string>
#include <vector>

// Finds the slips that would make two players of one in a season's standings.
namespace gamelog::minigolf {

struct Lineup {
  std::vector<std::string> players;
  /// The match is just entering the season, or has just taken a name.
  bool is_new = false;
};

struct LookAlike {
  std::string name;
  std::string regular;
};

/// The names that only new lineups have, each with a better known one that is a letter or two away or has its
/// words in another order. Two who have played in one match are two people.
std::vector<LookAlike> look_alikes(const std::vector<Lineup>& season);

}  // namespace gamelog::minigolf
