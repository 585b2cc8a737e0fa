#pragma once

#include <cstdint>
#include <optional>
#include <vector>

// The rules of play by turns. The public C++ classes are built on this file, so it needs only the
// standard library. Holes and players count from 0 here.
namespace gamelog::minigolf {

enum class Scoring : std::uint8_t { hits, holes, club };

struct Turn {
  int hole;
  int player;
  /// Which of the player's strokes on this hole it is, from 1.
  int stroke;
};

struct Points {
  int player;
  int points;
};

/// Everyone's points on each hole, and the strokes on the hole in play.
class Scorecard {
 public:
  Scorecard() = default;
  Scorecard(int holes, int players);

  int holes() const { return holes_; }
  int players() const { return static_cast<int>(strokes_.size()); }
  std::optional<int> points(int hole, int player) const;
  int total(int player) const;
  /// On the hole in play.
  int strokes(int hole, int player) const;

  /// Nothing once every cell is filled.
  std::optional<Turn> next_turn() const;

  void add_player();
  void record_stroke(const Turn& turn);
  void record_points(int hole, int player, std::optional<int> points);

 private:
  static constexpr std::int8_t empty = -1;

  int holes_ = 0;
  std::vector<std::int8_t> cells_;
  std::vector<int> strokes_;
  std::optional<Turn> last_turn_;
};

/// The points that a stroke settles on its hole, for its player or for everyone.
std::vector<Points> points_after(const Scorecard& card, Scoring scoring, const Turn& turn, bool holed);

/// Whether the first total beats the second.
bool beats(Scoring scoring, int first, int second);

}  // namespace gamelog::minigolf
