#pragma once

#include <cmath>
#include <numeric>
#include <optional>

#include "service/oracles.hpp"

// A second opinion on a league's handicaps, points and standings, from what was played alone. It shares no
// code with the rules. Points are in sixtieths, which up to six players share evenly.
namespace gamelog::testing {

struct ModelCard {
  std::string name;
  std::string in_class;
  int handicap = 0;
  /// By round, and then by hole.
  std::vector<std::vector<int>> rounds{};
  /// Empty, or "withdrew", "disqualified", "cut" or "absent".
  std::string exit{};
};

struct ModelMatch {
  std::string date;
  int holes;
  int rounds;
  /// Of each hole; 0 for none.
  int par;
  /// Empty for `field`.
  std::vector<int> points;
  bool is_on_net;
  bool has_first_hole_closed;
  bool is_finished = true;
  std::vector<ModelCard> cards{};

  int total(const std::vector<int>& round) const {
    return std::accumulate(round.begin() + (has_first_hole_closed ? 1 : 0), round.end(), 0);
  }

  /// Less is better.
  std::tuple<int, int, int> merit(const ModelCard& card) const {
    if (!card.exit.empty() && card.exit != "cut") return {2, 0, 0};
    const double share = has_first_hole_closed ? (holes - 1.0) / holes : 1;
    int strokes = 0;
    for (const auto& round : card.rounds)
      strokes += total(round) - (is_on_net ? static_cast<int>(std::lround(card.handicap * share)) : 0);
    return {card.exit == "cut" ? 1 : 0, -static_cast<int>(card.rounds.size()), strokes};
  }

  /// The sixtieths, and whether it is a win. Nothing for one who has no place in that class.
  std::optional<std::pair<int, bool>> result_of(const ModelCard& card, const std::string& in_class) const {
    const auto is_placed = [&](const ModelCard& any) {
      return any.exit != "absent" && (in_class.empty() || any.in_class == in_class);
    };
    if (!is_finished || !is_placed(card)) return std::nullopt;
    if (std::get<0>(merit(card)) == 2) return std::pair(0, false);
    int ahead = 0;
    int level = 0;
    int behind = 0;
    for (const ModelCard& other : cards) {
      if (is_placed(other))
        ++(merit(other) < merit(card) ? ahead : merit(other) == merit(card) ? level : behind);
    }
    int sum = 0;
    for (int share = 0; share < level; ++share) {
      const int index = ahead + share;
      sum += points.empty() ? 1 + behind + share : index < std::ssize(points) ? points[index] : 0;
    }
    return std::pair(60 * sum / std::max(level, 1), ahead == 0 && card.exit.empty());
  }
};

struct LeagueModel {
  /// In the order in which they were entered.
  std::vector<ModelMatch> matches;

  int handicap_of(const std::string& name, const ModelMatch& next) const {
    std::multimap<std::string, int> by_date;
    for (const ModelMatch& match : matches) {
      const auto card = std::ranges::find(match.cards, name, &ModelCard::name);
      if (match.par == 0 || match.holes != next.holes || match.has_first_hole_closed ||
          match.date > next.date || card->exit == "disqualified")
        continue;
      for (const auto& round : card->rounds)
        by_date.emplace(match.date, match.total(round) - (match.par * match.holes));
    }
    while (by_date.size() > 5) by_date.erase(by_date.begin());
    double sum = 0;
    for (const auto& [date, to_par] : by_date) sum += to_par;
    return by_date.size() < 2
               ? 0
               : static_cast<int>(std::lround(4 * sum / (5.0 * static_cast<double>(by_date.size()))));
  }

  /// As rows of player, place, sixtieths, wins and the number of dropped results.
  Rows standings(std::size_t best, const std::string& in_class) const {
    std::map<std::string, std::multiset<int, std::greater<>>> results;
    std::map<std::string, std::pair<int, int>> merits;
    for (const ModelMatch& match : matches) {
      for (const ModelCard& card : match.cards) {
        const auto result = match.result_of(card, in_class);
        if (!result) continue;
        results[card.name].insert(result->first);
        merits[card.name].second += result->second ? 1 : 0;
      }
    }
    for (const auto& [name, own] : results) {
      const auto end = std::next(own.begin(), static_cast<std::ptrdiff_t>(std::min(best, own.size())));
      merits[name].first = std::accumulate(own.begin(), end, 0);
    }
    Rows rows;
    for (const auto& [name, merit] : merits) {
      const auto ahead =
          std::ranges::count_if(merits, [own = merit](const auto& other) { return other.second > own; });
      const std::size_t played = results[name].size();
      rows.insert(
          Json::array({name, ahead + 1, merit.first, merit.second, played - std::min(best, played)}).dump());
    }
    return rows;
  }
};

}  // namespace gamelog::testing
