#include "games/minigolf/points.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "core/util.hpp"
#include "games/common/places.hpp"

namespace gamelog::minigolf {
namespace {

struct Entrant {
  /// Less is better.
  int rank;
  bool earns;
  bool may_win;
};

int worth_of(int place, const PointsScheme& scheme, int field) {
  if (scheme.by_place.empty()) return field - place + 1;
  return place <= count_of(scheme.by_place) ? scheme.by_place[place - 1] : 0;
}

std::vector<Earned> share_out(const State& match, const std::vector<Entrant>& entrants) {
  const auto& scheme = match.settings.details.points;
  std::vector<Earned> table;
  if (!scheme || match.status != Status::finished || match.voided) return table;
  for (std::size_t entry = 0; entry < entrants.size(); ++entry) table.push_back({entry});
  assign_places(table, [&](const Earned& first, const Earned& second) {
    return entrants[first.entry].rank < entrants[second.entry].rank;
  });
  for (Earned& earned : table) {
    const Entrant& entrant = entrants[earned.entry];
    if (!entrant.earns) continue;
    earned.is_win = entrant.may_win && earned.place == 1;
    earned.award.shared_by = count_of(std::ranges::equal_range(table, earned.place, {}, &Earned::place));
    for (int place = earned.place; place < earned.place + earned.award.shared_by; ++place)
      earned.award.points += worth_of(place, *scheme, count_of(table));
  }
  return table;
}

}  // namespace

std::vector<Earned> points_among(const State& match, const std::vector<Tally>& tallies, bool is_a_class) {
  const auto& scheme = match.settings.details.points;
  std::vector<Entrant> entrants;
  for (const Tally& tally : tallies) {
    const int gross = is_a_class ? tally.class_place.value_or(0) : tally.place;
    const int net = tally.net_place.value_or(std::numeric_limits<int>::max());
    entrants.push_back({scheme && scheme->on == PointsOn::net ? net : gross,
                        !tally.exit || tally.exit == Exit::cut, !tally.exit});
  }
  return share_out(match, entrants);
}

std::vector<Earned> points_among(const State& match, const std::vector<TeamPlace>& teams) {
  std::vector<Entrant> entrants;
  for (const TeamPlace& team : teams) entrants.push_back({team.place, !team.counted.empty(), true});
  return share_out(match, entrants);
}

Json points_json(double points) {
  const std::int64_t exact = millionths(points);
  return exact % 1'000'000 == 0 ? Json(exact / 1'000'000) : Json(static_cast<double>(exact) / 1e6);
}

}  // namespace gamelog::minigolf
