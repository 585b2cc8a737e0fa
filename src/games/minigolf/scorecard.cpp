#include "games/minigolf/scorecard.hpp"

#include <algorithm>

namespace gamelog::minigolf {
namespace {

constexpr int most_strokes = 10;

std::vector<Points> points_by_hits(const Turn& turn, bool holed) {
  if (holed) return {{turn.player, turn.stroke}};
  // The tenth stroke would count 10 either way, so it is never played.
  if (turn.stroke + 1 >= most_strokes) return {{turn.player, most_strokes}};
  return {};
}

std::vector<Points> points_by_holes(const Scorecard& card, const Turn& turn, bool holed) {
  std::vector<Points> settled;
  if (holed) settled.push_back({turn.player, 1});
  const bool round_is_over = (turn.player + 1) % card.players() == turn.hole % card.players();
  if (!round_is_over) return settled;

  std::vector<Points> not_in;
  for (int player = 0; player < card.players(); ++player) {
    const bool is_in = card.points(turn.hole, player) || (holed && player == turn.player);
    if (!is_in) not_in.push_back({player, 0});
  }
  const bool somebody_is_in = static_cast<int>(not_in.size()) < card.players();
  if (somebody_is_in || turn.stroke >= most_strokes)
    settled.insert(settled.end(), not_in.begin(), not_in.end());
  return settled;
}

}  // namespace

Scorecard::Scorecard(int holes, int players) : holes_(holes) {
  for (int player = 0; player < players; ++player) add_player();
}

std::optional<int> Scorecard::points(int hole, int player) const {
  const std::int8_t cell = cells_[(static_cast<std::size_t>(player) * holes_) + hole];
  return cell == empty ? std::nullopt : std::optional<int>(cell);
}

int Scorecard::total(int player) const {
  int sum = 0;
  for (int hole = 0; hole < holes_; ++hole) sum += points(hole, player).value_or(0);
  return sum;
}

int Scorecard::strokes(int hole, int player) const {
  return last_turn_ && last_turn_->hole == hole ? strokes_[player] : 0;
}

std::optional<Turn> Scorecard::next_turn() const {
  for (int hole = last_turn_ ? last_turn_->hole : 0; hole < holes_; ++hole) {
    const int first = last_turn_ && last_turn_->hole == hole ? last_turn_->player + 1 : hole;
    for (int offset = 0; offset < players(); ++offset) {
      const int player = (first + offset) % players();
      if (!points(hole, player)) return Turn{hole, player, strokes(hole, player) + 1};
    }
  }
  return std::nullopt;
}

void Scorecard::add_player() {
  cells_.resize(cells_.size() + holes_, empty);
  strokes_.push_back(0);
}

void Scorecard::record_stroke(const Turn& turn) {
  if (last_turn_ && last_turn_->hole != turn.hole) std::fill(strokes_.begin(), strokes_.end(), 0);
  strokes_[turn.player] = turn.stroke;
  last_turn_ = turn;
}

void Scorecard::record_points(int hole, int player, std::optional<int> points) {
  cells_[(static_cast<std::size_t>(player) * holes_) + hole] =
      static_cast<std::int8_t>(points.value_or(empty));
}

std::vector<Points> points_after(const Scorecard& card, Scoring scoring, const Turn& turn, bool holed) {
  return scoring == Scoring::holes ? points_by_holes(card, turn, holed) : points_by_hits(turn, holed);
}

bool beats(Scoring scoring, int first, int second) {
  return scoring == Scoring::holes ? first > second : first < second;
}

}  // namespace gamelog::minigolf
