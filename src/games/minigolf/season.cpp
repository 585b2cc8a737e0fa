#include "games/minigolf/season.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/places.hpp"
#include "games/minigolf/details.hpp"
#include "games/minigolf/options.hpp"
#include "games/minigolf/tally.hpp"

namespace gamelog::minigolf {
namespace {

struct Round {
  int total;
  /// The total again where the match has no par.
  int to_par;
};

struct Member {
  std::string name;
  std::vector<Round> rounds{};
};

/// The matches of which some round counts.
using Counted = std::vector<const State*>;

int par_of(const State& match) {
  const std::vector<int>& par = match.settings.details.par;
  return std::accumulate(par.begin(), par.end(), 0);
}

std::vector<Round> rounds_that_count(const State& match, PlayerNumber player, const SeasonRules& rules) {
  const int holes = match.settings.holes;
  const bool is_in_class =
      !rules.player_class || is_same_group(rules.player_class, match.profile_of(player).player_class);
  if (!is_in_class || rules.holes.value_or(holes) != holes || match.disqualified.contains(player)) return {};
  std::vector<Round> rounds;
  for (const RoundSoFar& round : tally_of(match, player).rounds) {
    if (round.holes_played == holes) rounds.push_back({round.total, round.total - par_of(match)});
  }
  return rounds;
}

MaybeRefusal check_same_length(const Counted& matches) {
  std::set<int> lengths;
  for (const State* match : matches) lengths.insert(match->settings.holes);
  if (lengths.size() < 2) return {};
  return refuse(Code::mixed_rounds,
                "the season has rounds of {} and {} holes, which cannot be averaged together; choose one "
                "length with {}",
                join(std::vector(lengths.begin(), std::prev(lengths.end())), ", "), *lengths.rbegin(),
                options::round_length);
}

/// Matches without a course count as one more course for each par that they have.
std::vector<Argument> courses_of(const Counted& matches) {
  std::map<std::string, std::string> named;
  std::set<int> pars_of_unnamed;
  for (const State* match : matches) {
    if (const auto& course = match->settings.details.course) {
      named.try_emplace(loosely(*course), *course);
    } else {
      pars_of_unnamed.insert(par_of(*match));
    }
  }
  std::vector<Argument> courses;
  for (const auto& [key, course] : named) courses.emplace_back(course);
  if (pars_of_unnamed.size() > 1) pars_of_unnamed.erase(0);
  for (const int par : pars_of_unnamed)
    courses.emplace_back(par > 0 ? message("one without a name (par {})", par)
                                 : message("one without a name"));
  return courses;
}

Result<PlacedBy> choose_ranking(const Counted& matches, const std::vector<Argument>& courses,
                                std::optional<PlacedBy> asked, const IdOfMatch& id_of) {
  const bool are_mixed = courses.size() > 1;
  const PlacedBy by = asked.value_or(are_mixed ? PlacedBy::par : PlacedBy::average);
  std::vector<std::int64_t> without_par;
  for (const State* match : matches) {
    if (par_of(*match) == 0) without_par.push_back(id_of(*match));
  }
  if (by == PlacedBy::average || without_par.empty()) return by;
  const Message lack =
      plural("game {1} has no par", "{0} matches have no par, of which game {1} is the first",
             without_par.size(), without_par.front()) +
      tip("{} gives a match its par and its course", CommandName{"edit"});
  if (!are_mixed)
    return Refusal{Code::bad_value, lack + message("{} average needs none", options::placed_by)};
  return Refusal{Code::mixed_courses,
                 message("only par can compare rounds on different courses: {}", some_of(courses)) + lack +
                     message("{} counts one course, and {} average mixes them all the same",
                             options::only_course, options::placed_by)};
}

SeasonPlace place_of(Member member, std::optional<int> best, PlacedBy by) {
  std::vector<Round>& rounds = member.rounds;
  std::ranges::sort(rounds, {}, [&](const Round& round) {
    return std::pair(by == PlacedBy::par ? round.to_par : 0, round.total);
  });
  SeasonPlace place{member.name, count_of(rounds), std::ranges::min(rounds, {}, &Round::total).total,
                    std::min(count_of(rounds), best.value_or(count_of(rounds)))};
  for (const Round& round : std::span(rounds).first(place.counted)) {
    place.sum += round.total;
    place.to_par += round.to_par;
  }
  return place;
}

}  // namespace

Result<SeasonStandings> season_standings(Matches matches, const SeasonNames& names, const SeasonRules& rules,
                                         const IdOfMatch& id_of) {
  std::map<std::string, Member> members;
  Counted counted;
  for (const State& match : matches) {
    bool counts = false;
    for (const PlayerNumber player : match.players.in_order()) {
      const std::string& name = match.players.name(player);
      Member& member = members.try_emplace(names.key_of(name), Member{name}).first->second;
      const std::vector<Round> rounds = rounds_that_count(match, player, rules);
      member.rounds.insert(member.rounds.end(), rounds.begin(), rounds.end());
      counts = counts || !rounds.empty();
    }
    if (counts) counted.push_back(&match);
  }
  if (const auto refusal = check_same_length(counted)) return *refusal;
  SeasonStandings standings{.courses = courses_of(counted)};
  const Result<PlacedBy> by = choose_ranking(counted, standings.courses, rules.by, id_of);
  if (!by) return by.refusal();
  standings.by = *by;
  for (const auto& [key, member] : members) {
    if (!member.rounds.empty()) standings.places.push_back(place_of(member, rules.best, *by));
  }
  const auto sum = *by == PlacedBy::par ? &SeasonPlace::to_par : &SeasonPlace::sum;
  assign_places(standings.places, [&](const SeasonPlace& first, const SeasonPlace& second) {
    const auto rank = [&](const SeasonPlace& one, const SeasonPlace& other) {
      return std::tuple(one.rounds < rules.min_rounds, one.rounds < rules.best, one.*sum * other.counted);
    };
    return rank(first, second) < rank(second, first);
  });
  return standings;
}

}  // namespace gamelog::minigolf
