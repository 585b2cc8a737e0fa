#include "games/minigolf/season.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include <map>
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/places.hpp"
#include "games/minigolf/details.hpp"
#include "games/minigolf/options.hpp"
#include "games/minigolf/tally.hpp"

namespace gamelog::minigolf {

namespace {

struct Member {
  std::string name;
  std::vector<int> totals{};
};

std::vector<int> complete_rounds_of(const State& match, PlayerNumber player) {
  std::vector<int> totals;
  for (const RoundSoFar& round : tally_of(match, player).rounds) {
    if (round.holes_played == match.settings.holes) totals.push_back(round.total);
  }
  return totals;
}

SeasonPlace place_of(Member member, std::optional<int> best) {
  std::vector<int>& totals = member.totals;
  std::ranges::sort(totals);
  const int counted = std::min(count_of(totals), best.value_or(count_of(totals)));
  return {member.name, count_of(totals), totals.front(), counted,
          std::accumulate(totals.begin(), totals.begin() + counted, std::int64_t{0})};
}

}  // namespace

Result<SeasonStandings> season_standings(Matches matches, const NameBook& names, const SeasonRules& rules) {
  std::map<std::string, Member> members;
  std::map<std::string, std::string> courses;
  std::set<int> lengths;
  for (const State& match : matches) {
    for (const PlayerNumber player : match.players.in_order()) {
      const std::string& name = match.players.name(player);
      Member& member = members.try_emplace(names.key_of(name), Member{name}).first->second;
      const bool is_in_class =
          !rules.player_class || is_same_group(rules.player_class, match.profile_of(player).player_class);
      const std::vector<int> totals = complete_rounds_of(match, player);
      if (totals.empty() || !is_in_class ||
          rules.holes.value_or(match.settings.holes) != match.settings.holes)
        continue;
      member.totals.insert(member.totals.end(), totals.begin(), totals.end());
      lengths.insert(match.settings.holes);
      if (const auto& course = match.settings.details.course) courses.try_emplace(loosely(*course), *course);
    }
  }
  if (lengths.size() > 1) {
    return refuse(Code::mixed_rounds,
                  "the season has rounds of {} and {} holes, which cannot be averaged together; choose one "
                  "length with {}",
                  join(std::vector(lengths.begin(), std::prev(lengths.end())), ", "), *lengths.rbegin(),
                  options::round_length);
  }
  SeasonStandings standings;
  for (const auto& [key, course] : courses) standings.courses.push_back(course);
  for (const auto& [key, member] : members) {
    if (!member.totals.empty()) standings.places.push_back(place_of(member, rules.best));
  }
  assign_places(standings.places, [&](const SeasonPlace& first, const SeasonPlace& second) {
    const auto rank = [&](const SeasonPlace& one, const SeasonPlace& other) {
      return std::tuple(one.rounds < rules.min_rounds, one.rounds < rules.best, one.sum * other.counted);
    };
    return rank(first, second) < rank(second, first);
  });
  return standings;
}

}  // namespace gamelog::minigolf
