#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gamelog {

class Player {
 public:
  explicit Player(std::string name) : name_(std::move(name)) {}

  const std::string& name() const { return name_; }

  bool operator==(const Player& other) const { return name_ == other.name_; }
  bool operator!=(const Player& other) const { return name_ != other.name_; }

 private:
  std::string name_;
};

struct ScoreTable {
  std::vector<std::string> names;
  /// A row a hole, a cell a player. A cell is empty until its player has a score there.
  std::vector<std::vector<std::optional<int>>> rows;
};

/// One match, played stroke by stroke under the rules that the `gamelog` program uses.
class Match {
 public:
  Match(const Match& other);
  Match& operator=(const Match& other);
  virtual ~Match();

  /// Plays the next stroke, whoever's turn it is. Throws `std::runtime_error` once the match is finished.
  void hit(bool success = false);

  bool finished() const;

  /// In the order of the players. Throws `std::runtime_error` until the match is finished.
  std::vector<Player> get_winners() const;

  ScoreTable get_table() const;

 protected:
  struct Play;
  explicit Match(std::unique_ptr<Play> play);

 private:
  std::unique_ptr<Play> play_;
};

/// The fewest strokes win. A ninth miss scores 10.
class HitsMatch : public Match {
 public:
  /// Throws `std::invalid_argument` without a hole or a player.
  HitsMatch(int holes, std::vector<Player> players);
};

/// The most holes win. A hole goes to everyone who is in during the first round in which anyone is.
class HolesMatch : public Match {
 public:
  /// Throws `std::invalid_argument` without a hole or a player.
  HolesMatch(int holes, std::vector<Player> players);
};

}  // namespace gamelog
