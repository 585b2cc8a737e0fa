#include "games/minigolf/hole_stats.hpp"

#include <map>

#include "core/text.hpp"
#include "core/util.hpp"

namespace gamelog::minigolf {
namespace {

void add_card(const State& match, PlayerNumber player, std::vector<HoleStats>& holes) {
  if (match.exit_of(player) == Exit::disqualified) return;
  while (count_of(holes) < match.hole_at(match.card.holes() - 1)) holes.push_back({count_of(holes) + 1});
  for (int line = 0; line < match.card.holes(); ++line) {
    const auto points = match.card.points(line, player - 1);
    if (!points) continue;
    HoleStats& hole = holes[match.hole_at(line) - 1];
    ++hole.played;
    hole.strokes += *points;
    if (*points == 1) ++hole.aces;
  }
}

}  // namespace

std::vector<CourseStats> hole_stats(Matches matches, const SeasonNames& names,
                                    const std::optional<std::string>& player) {
  std::map<std::string, CourseStats> by_name;
  for (const State& match : matches) {
    const auto& course = match.settings.details.course;
    CourseStats& stats = by_name.try_emplace(loosely(course.value_or("")), CourseStats{course}).first->second;
    const auto chosen = player ? names.find(match, *player) : std::nullopt;
    for (const PlayerNumber each : match.players.in_order()) {
      if (!player || each == chosen) add_card(match, each, stats.holes);
    }
  }
  std::vector<CourseStats> courses;
  for (auto& [name, stats] : by_name) {
    std::erase_if(stats.holes, [](const HoleStats& hole) { return hole.played == 0; });
    if (!stats.holes.empty()) courses.push_back(std::move(stats));
  }
  return courses;
}

}  // namespace gamelog::minigolf
