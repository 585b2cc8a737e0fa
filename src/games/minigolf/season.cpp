#include "games/minigolf/season.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/places.hpp"
#include "games/minigolf/options.hpp"
#include "games/minigolf/results.hpp"

namespace gamelog::minigolf {

void Season::add(const State& match) {
  for (const PlayerNumber player : match.players.in_order()) {
    const std::string& name = match.players.name(player);
    Member& member = members_.try_emplace(fold_case(name), Member{name}).first->second;
    for (const RoundSoFar& round : tally_of(match, player).rounds) {
      if (round.holes_played == match.settings.holes)
        member.totals[round.holes_played].push_back(round.total);
    }
  }
}

Result<std::vector<SeasonPlace>> Season::standings(std::optional<int> best, std::optional<int> holes) const {
  std::set<int> lengths;
  std::vector<SeasonPlace> places;
  for (const auto& [folded_name, member] : members_) {
    for (auto [length, totals] : member.totals) {
      if (holes.value_or(length) != length) continue;
      lengths.insert(length);
      std::ranges::sort(totals);
      const int counted = std::min(count_of(totals), best.value_or(count_of(totals)));
      places.push_back({member.name, count_of(totals), totals.front(), counted,
                        std::accumulate(totals.begin(), totals.begin() + counted, std::int64_t{0})});
    }
  }
  if (lengths.size() > 1) {
    return refuse(Code::mixed_rounds,
                  "the season has rounds of {} and {} holes, which cannot be averaged together; choose one "
                  "length with {}",
                  join(std::vector(lengths.begin(), std::prev(lengths.end())), ", "), *lengths.rbegin(),
                  options::round_length);
  }
  assign_places(places, [&](const SeasonPlace& first, const SeasonPlace& second) {
    const bool first_has_enough = first.rounds >= best.value_or(0);
    if (first_has_enough != (second.rounds >= best.value_or(0))) return first_has_enough;
    return first.sum * second.counted < second.sum * first.counted;
  });
  return places;
}

}  // namespace gamelog::minigolf
