#include <gamelog/minigolf.hpp>
#include <stdexcept>

#include "games/minigolf/scorecard.hpp"

namespace gamelog {

struct Match::Play {
  Play(minigolf::Scoring rules, int holes, std::vector<Player> field)
      : scoring(rules), players(std::move(field)) {
    if (holes < 1 || players.empty())
      throw std::invalid_argument("a match needs at least one hole and one player");
    card = minigolf::Scorecard(holes, static_cast<int>(players.size()));
  }

  minigolf::Scoring scoring;
  std::vector<Player> players;
  minigolf::Scorecard card;
};

Match::Match(std::unique_ptr<Play> play) : play_(std::move(play)) {}

Match::Match(const Match& other) : play_(std::make_unique<Play>(*other.play_)) {}

Match& Match::operator=(const Match& other) {
  if (this != &other) *play_ = *other.play_;
  return *this;
}

Match::~Match() = default;

void Match::hit(bool success) {
  minigolf::Scorecard& card = play_->card;
  const auto turn = card.next_turn();
  if (!turn) throw std::runtime_error("the match is finished");
  card.record_stroke(*turn);
  for (const auto& [player, points] : points_after(card, play_->scoring, *turn, success)) {
    card.record_points(turn->hole, player, points);
  }
}

bool Match::finished() const { return !play_->card.next_turn(); }

std::vector<Player> Match::get_winners() const {
  if (!finished()) throw std::runtime_error("the match is not finished");
  std::vector<Player> winners;
  int best = play_->card.total(0);
  for (int player = 0; player < play_->card.players(); ++player) {
    const int total = play_->card.total(player);
    if (beats(play_->scoring, total, best)) {
      best = total;
      winners.clear();
    }
    if (total == best) winners.push_back(play_->players[player]);
  }
  return winners;
}

ScoreTable Match::get_table() const {
  ScoreTable table;
  for (const Player& player : play_->players) table.names.push_back(player.name());
  for (int hole = 0; hole < play_->card.holes(); ++hole) {
    auto& row = table.rows.emplace_back();
    for (int player = 0; player < play_->card.players(); ++player)
      row.push_back(play_->card.points(hole, player));
  }
  return table;
}

HitsMatch::HitsMatch(int holes, std::vector<Player> players)
    : Match(std::make_unique<Play>(minigolf::Scoring::hits, holes, std::move(players))) {}

HolesMatch::HolesMatch(int holes, std::vector<Player> players)
    : Match(std::make_unique<Play>(minigolf::Scoring::holes, holes, std::move(players))) {}

}  // namespace gamelog
