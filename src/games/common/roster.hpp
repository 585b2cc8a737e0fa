#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace gamelog {

/// A player's fixed number in a game, from 1. Events use it, so that a rename changes one fact.
using PlayerNumber = int;

class Roster {
 public:
  int size() const { return static_cast<int>(members_.size()); }

  /// Throws `damaged_log` unless the player has joined.
  void require(PlayerNumber player) const;

  const std::string& name(PlayerNumber player) const;
  std::optional<std::string> name_if_any(std::optional<PlayerNumber> player) const;
  bool is_listed_last(PlayerNumber player) const { return members_.at(player - 1).listed_last; }

  /// Finds a name without regard to case.
  std::optional<PlayerNumber> find(std::string_view name) const;
  /// The same, or else the first name that differs only in spaces or apostrophes too.
  std::optional<PlayerNumber> find_alike(std::string_view name) const;
  Result<PlayerNumber> look_up(std::string_view name) const;

  /// The players in the order in which they are listed.
  std::vector<PlayerNumber> in_order() const;
  std::vector<std::string> names() const;

  void add(const std::string& name, bool listed_last);
  void remove_last();
  void rename(PlayerNumber player, const std::string& name);

 private:
  void forget_name(PlayerNumber player);

  struct Member {
    std::string name;
    bool listed_last;
  };

  std::vector<Member> members_;
  std::multimap<std::string, PlayerNumber> by_loose_name_;
};

}  // namespace gamelog
