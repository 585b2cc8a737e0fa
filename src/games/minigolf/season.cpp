#include "games/minigolf/season.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/places.hpp"
#include "games/minigolf/points.hpp"
#include "games/minigolf/season_basis.hpp"

namespace gamelog::minigolf {
namespace {

/// Keeps its sums up to date, so that the places after each day of a long season cost no more than those.
struct Member : SeasonPlace {
  /// Against par where that decides, and the total.
  std::multiset<std::pair<int, int>> best_rounds{};
  /// The points, negated, and the index among the results. Of two equal ones, the later is dropped.
  std::set<std::pair<std::int64_t, std::size_t>> best_results{};

  void add(const FullRound& round, PlacedBy by, std::optional<int> most) {
    best = ++rounds == 1 ? round.total : std::min(best, round.total);
    count(*best_rounds.emplace(by == PlacedBy::par ? round.to_par : 0, round.total), 1);
    if (counted > most.value_or(counted))
      count(best_rounds.extract(std::prev(best_rounds.end())).value(), -1);
  }

  void add(const Earned& earned, std::size_t match, std::optional<int> most) {
    best_results.emplace(-millionths(earned.award.value()), results.size());
    results.push_back({match, earned.place, earned.award.value()});
    points += earned.award.value();
    wins += earned.is_win ? 1 : 0;
    if (!most || count_of(best_results) <= *most) return;
    MatchResult& worst = results[best_results.extract(std::prev(best_results.end())).value().second];
    worst.counts = false;
    points -= worst.points;
  }

  void count(const std::pair<int, int>& round, int sign) {
    counted += sign;
    to_par += std::int64_t{sign} * round.first;
    sum += std::int64_t{sign} * round.second;
  }
};

class Season {
 public:
  Season(SeasonStandings basis, const SeasonNames& names, const SeasonRules& rules)
      : standings_(std::move(basis)), names_(names), rules_(rules) {}

  /// A name keeps the spelling that it is first given.
  Member& member_called(const std::string& name) {
    const std::string key = rules_.of_teams ? loosely(name) : names_.key_of(name);
    return members_.try_emplace(key, Member{{name}}).first->second;
  }

  /// Whether it has changed the standings.
  bool add(const Played& match) {
    bool has_rounds = false;
    for (const PlayerNumber player :
         rules_.of_teams ? std::vector<PlayerNumber>() : match.players.in_order()) {
      for (const FullRound& round : rounds_that_count(match, player, rules_)) {
        member_called(match.players.name(player))
            .add(round, standings_.by, is_by_points() ? std::nullopt : rules_.best);
        has_rounds = true;
      }
    }
    return is_by_points() ? has_length(match, rules_) && add_points(match) : has_rounds;
  }

  void close_day(const std::optional<std::string>& day) {
    standings_.days.push_back(day);
    for (const auto& [member, place] : placed()) {
      member->places_by_day.resize(standings_.days.size());
      member->places_by_day.back() = place;
    }
  }

  SeasonStandings standings() && {
    for (const auto& [member, place] : placed())
      standings_.places.emplace_back(std::move(*member)).place = place;
    return std::move(standings_);
  }

 private:
  struct Placed {
    Member* member;
    int place = 0;
  };

  bool is_by_points() const { return standings_.by == PlacedBy::points; }

  bool add_points(const Played& match) {
    const std::vector<TeamPlace> teams = rules_.of_teams ? teams_of(match) : std::vector<TeamPlace>();
    std::vector<Tally> tallies = leaderboard_of(match);
    std::erase_if(tallies, [&](const Tally& tally) {
      return tally.exit == Exit::absent || !is_in_class(match, tally.player, rules_);
    });
    const std::vector<Earned> table = rules_.of_teams
                                          ? points_among(match, teams)
                                          : points_among(match, tallies, rules_.player_class.has_value());
    for (const Earned& earned : table) {
      member_called(rules_.of_teams ? teams[earned.entry].team
                                    : match.players.name(tallies[earned.entry].player))
          .add(earned, standings_.awarding.size(), rules_.best);
    }
    if (!table.empty()) standings_.awarding.push_back(&match);
    return !table.empty();
  }

  bool is_ahead(const Member& first, const Member& second) const {
    const auto by_points = [&](const Member& one) {
      return std::tuple(one.rounds < rules_.min_rounds, -millionths(one.points), -one.wins);
    };
    const auto by_strokes = [&](const Member& one, const Member& other) {
      return std::tuple(one.rounds < rules_.min_rounds, one.rounds < rules_.best,
                        (standings_.by == PlacedBy::par ? one.to_par : one.sum) * other.counted);
    };
    return is_by_points() ? by_points(first) < by_points(second)
                          : by_strokes(first, second) < by_strokes(second, first);
  }

  std::vector<Placed> placed() {
    std::vector<Placed> table;
    for (auto& [key, member] : members_) {
      if (is_by_points() ? !member.results.empty() : member.rounds > 0) table.push_back({&member});
    }
    assign_places(table, [&](const Placed& first, const Placed& second) {
      return is_ahead(*first.member, *second.member);
    });
    return table;
  }

  SeasonStandings standings_;
  const SeasonNames& names_;
  const SeasonRules& rules_;
  std::map<std::string, Member> members_;
};

}  // namespace

Result<SeasonStandings> season_standings(Matches matches, const SeasonNames& names,
                                         const SeasonRules& rules) {
  Result<SeasonStandings> basis = basis_of_standings(matches, rules);
  if (!basis) return basis;
  Season season(*basis, names, rules);
  for (const Played& match : rules.of_teams ? Matches() : matches) {
    for (const std::string& name : match.players.names()) season.member_called(name);
  }
  const std::vector<const Played*> ordered = in_order_of_play(matches);
  bool has_changed = false;
  for (std::size_t at = 0; at < ordered.size(); ++at) {
    has_changed = season.add(*ordered[at]) || has_changed;
    const auto& day = ordered[at]->date;
    const bool ends_the_day = !day || at + 1 == ordered.size() || ordered[at + 1]->date != day;
    if (rules.with_days && ends_the_day && std::exchange(has_changed, false)) season.close_day(day);
  }
  return std::move(season).standings();
}

}  // namespace gamelog::minigolf
