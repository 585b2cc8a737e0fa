#include "games/minigolf/courses.hpp"

#include <map>

#include "core/text.hpp"
#include "games/minigolf/tally.hpp"

namespace gamelog::minigolf {
namespace {

void look_for_record(const Played& match, Course& course) {
  if (!has_all_holes_open(match) || match.settings.holes != course.model->settings.holes) return;
  for (const PlayerNumber player : match.players.in_order()) {
    for (const FullRound& round : full_rounds_of(match, player)) {
      if (!course.record || round.total < course.record->total)
        course.record = {round.total, match.players.name(player), &match};
    }
  }
}

}  // namespace

std::vector<Course> courses_of(Matches matches) {
  std::map<std::string, Course> by_name;
  for (const Played* match : in_order_of_play(matches)) {
    const auto& name = match->settings.details.course;
    if (!name) continue;
    Course& course = by_name.try_emplace(loosely(*name), Course{*name}).first->second;
    course.matches.push_back(match);
    if (has_all_holes_open(*match)) course.model = match;
  }
  std::vector<Course> courses;
  for (auto& [key, course] : by_name) {
    for (const Played* match : course.matches) look_for_record(*match, course);
    courses.push_back(std::move(course));
  }
  return courses;
}

}  // namespace gamelog::minigolf
