#pragma once

#include <optional>

#include <numeric>
#include "service/oracles.hpp"

namespace gamelog::testing {

/// A second opinion on a club match's tables, from what was asked for and from the scores in the game's JSON.
/// It shares no code with the rules. A place is one more than the number of those who are better.
class ClubModel {
 public:
  /// For a request that was accepted, and the game after it.
  void enter(const Json& request, const Json& game) {
    const std::string command = request.value("command", "new");
    game_ = game;
    profiles_.resize(game["players"].size(), {{"class", nullptr}, {"team", nullptr}, {"handicap", nullptr}});
    if (command == "new" || command == "edit") take(request, details_);
    if (command == "join") take(request, profiles_.back());
    if (command == "player") take(request, profiles_[index_of(request["player"])]);
    if (command == "withdraw") withdrawn_.insert(index_of(request["player"]));
    if (request.value("cancel", false)) withdrawn_.erase(index_of(request["player"]));
    if (command == "playoff") playoffs_ = playoffs_after(request).value();
    drop_changed_ties();
  }

  bool allows(const Json& playoff) const { return playoffs_after(playoff).has_value(); }
  std::size_t playoffs() const { return playoffs_.size(); }

  /// As rows of player, place, to_par, class, class_place, team, handicap, net and net_place.
  Rows leaderboard() const {
    Rows rows;
    for (std::size_t me = 0; me < size(); ++me) {
      const Json& profile = profiles_[me];
      const int class_place = place(
          [&](std::size_t other) { return in_class(other, profile["class"]) && is_ahead(other, me, true); });
      const int net_place = place([&](std::size_t other) {
        return is_complete(other) && is_playing(other) && (!is_playing(me) || net(other) < net(me));
      });
      rows.insert(Json::array({game_["players"][me],
                               place([&](std::size_t other) { return is_ahead(other, me, false); }),
                               details_["par"].is_null() ? Json() : Json(to_par(me)), profile["class"],
                               profile["class"].is_null() ? Json() : Json(class_place), profile["team"],
                               profile["handicap"], net(me), is_complete(me) ? Json(net_place) : Json()})
                      .dump());
    }
    return rows;
  }

  /// As rows of team, total and place.
  Rows teams() const {
    if (details_["team_best"].is_null()) return {};
    std::map<std::string, std::multiset<int>> cards;
    for (std::size_t me = 0; me < size(); ++me) {
      if (profiles_[me]["team"].is_null()) continue;
      std::multiset<int>& totals = cards[profiles_[me]["team"]];
      if (is_complete(me) && is_playing(me)) totals.insert(total(me));
      if (totals.size() > details_["team_best"]) totals.erase(std::prev(totals.end()));
    }
    const auto sum = [](const std::multiset<int>& totals) {
      return std::accumulate(totals.begin(), totals.end(), 0);
    };
    Rows rows;
    for (const auto& team : cards) {
      const auto better = std::ranges::count_if(cards, [&](const auto& other) {
        return other.second.size() == team.second.size() ? sum(other.second) < sum(team.second)
                                                         : other.second.size() > team.second.size();
      });
      rows.insert(Json::array({team.first, sum(team.second), better + 1}).dump());
    }
    return rows;
  }

  const Json& details() const { return details_; }

 private:
  using Players = std::set<std::size_t>;

  struct Playoff {
    Json in_class;
    Players tied;
    std::vector<std::size_t> order;

    bool operator==(const Playoff&) const = default;
    bool puts_ahead(std::size_t first, std::size_t second) const {
      return tied.contains(first) && tied.contains(second) &&
             std::ranges::find(order, first) < std::ranges::find(order, second);
    }
  };
  using Playoffs = std::vector<Playoff>;

  static void take(const Json& request, Json& facts) {
    for (auto& [name, value] : facts.items()) {
      if (!request.contains(name)) continue;
      const bool is_none = request[name].dump() == R"("")" || (request[name] == 0 && name != "handicap");
      value = is_none ? Json() : request[name];
    }
  }

  std::size_t size() const { return profiles_.size(); }

  std::size_t index_of(const Json& name) const {
    std::size_t index = 0;
    while (index < size() && lower_case(game_["players"][index]) != lower_case(name)) ++index;
    return index;
  }

  template <class Test>
  int place(const Test& is_better) const {
    int better = 0;
    for (std::size_t other = 0; other < size(); ++other) better += is_better(other) ? 1 : 0;
    return better + 1;
  }

  /// Over the lines of the card that have a score.
  template <class Value>
  int sum_over(std::size_t player, const Value& value) const {
    int sum = 0;
    for (std::size_t line = 1; line < game_["table"].size(); ++line) {
      if (const Json& points = game_["table"][line][player]; !points.is_null())
        sum += value(line - 1, points.get<int>());
    }
    return sum;
  }

  std::size_t holes() const { return game_["holes"]; }
  int total(std::size_t player) const {
    return sum_over(player, [](std::size_t, int points) { return points; });
  }
  int played(std::size_t player) const {
    return sum_over(player, [](std::size_t, int) { return 1; });
  }
  bool is_complete(std::size_t player) const { return played(player) + 1 == std::ssize(game_["table"]); }
  bool is_playing(std::size_t player) const { return !withdrawn_.contains(player); }
  bool in_class(std::size_t player, const Json& name) const { return profiles_[player]["class"] == name; }

  int to_par(std::size_t player) const {
    const Json& par = details_["par"];
    return sum_over(player, [&](std::size_t line, int points) {
      return points - (par.is_array() ? par[line % holes()] : par).get<int>();
    });
  }

  int full_rounds(std::size_t player) const {
    int rounds = 0;
    for (std::size_t round = 0; round < game_["rounds"]; ++round) {
      const int scores =
          sum_over(player, [&](std::size_t line, int) { return line / holes() == round ? 1 : 0; });
      rounds += std::cmp_equal(scores, holes()) ? 1 : 0;
    }
    return rounds;
  }

  int net(std::size_t player) const {
    const Json& handicap = profiles_[player]["handicap"];
    return total(player) - (handicap.is_null() ? 0 : handicap.get<int>() * full_rounds(player));
  }

  /// Less is better.
  std::pair<int, double> merit(std::size_t player) const {
    if (!is_playing(player) || played(player) == 0) return {is_playing(player) ? 200 : 300, 0};
    const int open_rounds = game_["status"] == "ended" ? game_["rounds"].get<int>() - full_rounds(player) : 0;
    if (!details_["par"].is_null()) return {open_rounds, to_par(player)};
    return {open_rounds + (is_complete(player) ? 0 : 1), static_cast<double>(total(player)) / played(player)};
  }

  static bool parts(const Playoffs& playoffs, std::size_t first, std::size_t second, bool in_classes) {
    return std::ranges::any_of(playoffs, [&](const Playoff& playoff) {
      return (in_classes || playoff.in_class.is_null()) && playoff.puts_ahead(first, second);
    });
  }

  /// A card that is under way and level with a tie stands with its winner.
  bool is_ahead(std::size_t first, std::size_t second, bool in_classes) const {
    if (merit(first) != merit(second)) return merit(first) < merit(second);
    if (is_complete(first)) return parts(playoffs_, first, second, in_classes);
    return place([&](std::size_t other) { return parts(playoffs_, other, second, in_classes); }) > 1;
  }

  Players tie_of(std::size_t player, const Json& name, const Playoffs& playoffs) const {
    Players tied;
    for (std::size_t other = 0; other < size(); ++other) {
      const bool is_parted =
          parts(playoffs, player, other, !name.is_null()) || parts(playoffs, other, player, !name.is_null());
      if (is_complete(other) && is_playing(other) && total(other) == total(player) && !is_parted &&
          (name.is_null() || in_class(other, name)))
        tied.insert(other);
    }
    return tied;
  }

  std::optional<Playoffs> playoffs_after(const Json& request) const {
    Playoff asked{request.value("class", Json()), {}, {}};
    for (const Json& name : request["players"]) asked.order.push_back(index_of(name));
    const Players named(asked.order.begin(), asked.order.end());
    if (game_["status"] != "finished" || game_["voided"] == true || named.contains(size()) ||
        named.size() < asked.order.size())
      return std::nullopt;
    for (std::size_t kept = playoffs_.size() + 1; kept-- > 0;) {
      Playoffs earlier;
      for (std::size_t at = 0; at < playoffs_.size(); ++at) {
        if (at < kept || playoffs_[at].in_class.is_null() != asked.in_class.is_null())
          earlier.push_back(playoffs_[at]);
      }
      asked.tied = tie_of(asked.order[0], asked.in_class, earlier);
      if (asked.tied.size() < 2 || !std::ranges::includes(asked.tied, named)) continue;
      if (std::ranges::count(playoffs_, asked) > 0) break;
      Playoffs after = playoffs_;
      std::erase_if(after, [&](const Playoff& playoff) {
        return std::ranges::includes(asked.tied, playoff.tied) &&
               (asked.in_class.is_null() || !playoff.in_class.is_null());
      });
      after.push_back(asked);
      return after;
    }
    return std::nullopt;
  }

  void drop_changed_ties() {
    Playoffs standing;
    for (const bool overall : {true, false}) {
      for (const Playoff& playoff : playoffs_) {
        if (playoff.in_class.is_null() == overall &&
            tie_of(playoff.order[0], playoff.in_class, standing) == playoff.tied)
          standing.push_back(playoff);
      }
    }
    playoffs_ = standing;
  }

  Json game_;
  Json details_{{"season", nullptr}, {"course", nullptr}, {"par", nullptr}, {"team_best", nullptr}};
  std::vector<Json> profiles_;
  Players withdrawn_;
  Playoffs playoffs_;
};

/// As rows of player and place, from the strokes in the view: each counts, and whoever is not in needs one
/// more.
inline Rows places_by_hits(const std::string& path, const Json& game) {
  const Rows strokes = rows_in_view(path, "player, hole", "strokes");
  std::vector<std::pair<int, bool>> prospects(game["players"].size());
  bool is_past_the_hole_in_play = false;
  for (std::size_t hole = 1; hole < game["table"].size() && !is_past_the_hole_in_play; ++hole) {
    for (std::size_t player = 0; player < prospects.size(); ++player) {
      const Json& points = game["table"][hole][player];
      const auto so_far =
          static_cast<int>(strokes.count(Json::array({game["players"][player], hole}).dump()));
      prospects[player] = {prospects[player].first + (points.is_null() ? so_far + 1 : points.get<int>()),
                           points.is_null()};
      is_past_the_hole_in_play = is_past_the_hole_in_play || points.is_null();
    }
  }
  Rows rows;
  for (std::size_t player = 0; player < prospects.size(); ++player) {
    const auto better =
        std::ranges::count_if(prospects, [&](const auto& other) { return other < prospects[player]; });
    rows.insert(Json::array({game["players"][player], better + 1}).dump());
  }
  return rows;
}

}  // namespace gamelog::testing
