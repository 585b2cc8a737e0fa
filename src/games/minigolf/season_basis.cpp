#include "games/minigolf/season_basis.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "games/minigolf/details.hpp"
#include "games/minigolf/options.hpp"

namespace gamelog::minigolf {
namespace {

/// The matches of which some round counts.
using Counted = std::vector<const Played*>;

MaybeRefusal check_same_length(const Counted& matches) {
  std::set<int> lengths;
  for (const Played* match : matches) lengths.insert(match->settings.holes);
  if (lengths.size() < 2) return {};
  return refuse(Code::mixed_rounds,
                "the season has rounds of {} and {} holes, which cannot be averaged together; choose one "
                "length with {}",
                join(std::vector(lengths.begin(), std::prev(lengths.end())), ", "), *lengths.rbegin(),
                options::round_length);
}

/// Matches without a course count as one more course for each par that they have.
std::vector<Argument> course_names(const Counted& matches) {
  std::map<std::string, std::string> named;
  std::set<int> pars_of_unnamed;
  for (const Played* match : matches) {
    if (const auto& course = match->settings.details.course) {
      named.try_emplace(loosely(*course), *course);
    } else {
      pars_of_unnamed.insert(match->settings.par());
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
                                std::optional<PlacedBy> asked) {
  const bool are_mixed = courses.size() > 1;
  const PlacedBy by = asked.value_or(are_mixed ? PlacedBy::par : PlacedBy::average);
  std::vector<std::int64_t> without_par;
  for (const Played* match : matches) {
    if (match->settings.par() == 0) without_par.push_back(match->id);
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
                     message("{} average mixes them all the same", options::placed_by)};
}

MaybeRefusal check_points(Matches matches, const SeasonRules& rules) {
  std::vector<std::int64_t> without_points;
  std::vector<std::int64_t> without_teams;
  for (const Played& match : matches) {
    if (!has_length(match, rules)) continue;
    if (!match.settings.details.points) without_points.push_back(match.id);
    if (rules.of_teams && !match.settings.details.team_best) without_teams.push_back(match.id);
  }
  if (!without_points.empty()) {
    const Message lack = plural("game {1} awards no points", "the games {1} award no points",
                                without_points.size(), some_of(without_points)) +
                         message("give each match its points with {}", options::points) +
                         tip("{} changes a match", CommandName{"edit"});
    return Refusal{Code::bad_value,
                   rules.of_teams ? lack : lack + message("{} average needs none", options::placed_by)};
  }
  if (without_teams.empty()) return {};
  return Refusal{Code::bad_value, plural("game {1} places no teams", "the games {1} place no teams",
                                         without_teams.size(), some_of(without_teams)) +
                                      message("say how many cards count with {}", options::team_best) +
                                      tip("{} changes a match", CommandName{"edit"})};
}

}  // namespace

bool is_in_class(const State& match, PlayerNumber player, const SeasonRules& rules) {
  return !rules.player_class || is_same_group(rules.player_class, match.profile_of(player).player_class);
}

std::vector<FullRound> rounds_that_count(const State& match, PlayerNumber player, const SeasonRules& rules) {
  return is_in_class(match, player, rules) && has_length(match, rules) ? full_rounds_of(match, player)
                                                                       : std::vector<FullRound>();
}

Result<SeasonStandings> basis_of_standings(Matches matches, const SeasonRules& rules) {
  if (rules.of_teams &&
      (rules.player_class || rules.min_rounds || rules.by.value_or(PlacedBy::points) != PlacedBy::points)) {
    return refuse(Code::bad_usage, "teams are placed by points alone; leave out {}",
                  joined({options::only_class, options::min_rounds, options::placed_by}, ", "));
  }
  Counted counted;
  bool has_points = rules.of_teams;
  for (const Played& match : matches) {
    has_points = has_points || (match.settings.details.points && has_length(match, rules));
    const auto has_a_round = [&](PlayerNumber player) {
      return !rounds_that_count(match, player, rules).empty();
    };
    if (std::ranges::any_of(match.players.in_order(), has_a_round)) counted.push_back(&match);
  }
  const MaybeRefusal mixed_lengths = check_same_length(counted);
  SeasonStandings standings{
      .by = PlacedBy::points, .courses = course_names(counted), .has_one_length = !mixed_lengths};
  if (rules.by ? rules.by == PlacedBy::points : has_points) {
    if (auto refusal = check_points(matches, rules)) return *refusal;
    return standings;
  }
  if (mixed_lengths) return *mixed_lengths;
  const Result<PlacedBy> by = choose_ranking(counted, standings.courses, rules.by);
  if (!by) return by.refusal();
  standings.by = *by;
  return standings;
}

}  // namespace gamelog::minigolf
