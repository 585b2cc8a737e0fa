#include "games/minigolf/details.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/form.hpp"
#include "games/minigolf/options.hpp"

namespace gamelog::minigolf {

Result<Details> changed_details(const Details& old, const Edit& change) {
  std::optional<PointsScheme> points = old.points;
  const PointsOn on = change.points_on.value_or(points ? points->on : PointsOn::gross);
  if (change.points) points = *change.points ? std::optional(PointsScheme{**change.points}) : std::nullopt;
  if (points) points->on = on;
  if (!points && change.points_on == PointsOn::net)
    return refuse(Code::bad_usage, "{} goes with {}; give both", options::points_on, options::points);
  return Details{change.season.value_or(old.season),
                 change.date.value_or(old.date),
                 change.course.value_or(old.course),
                 change.par.value_or(old.par),
                 change.team_best.value_or(old.team_best),
                 points,
                 change.auto_handicaps.value_or(old.has_auto_handicaps)};
}

Result<Details> checked_details(const Settings& settings, const Edit& change) {
  Result<Details> changed = changed_details(settings.details, change);
  if (!changed) return changed;
  Details details = *changed;
  if (details.par.empty()) return details;
  if (details.par.size() == 1) details.par = std::vector(settings.holes, details.par.front());
  if (count_of(details.par) != settings.holes) {
    return refuse(Code::bad_value, "{} has {} for {}; give one for each hole, or one for all", options::par,
                  plural("{} number", "{} numbers", details.par.size()),
                  plural("{} hole", "{} holes", settings.holes));
  }
  if (const int highest = std::ranges::max(details.par); highest > settings.cap) {
    return refuse(Code::bad_value,
                  "a par of {} is over the cap of {}; give the par of a hole, not of the course", highest,
                  settings.cap.value_or(usual_cap));
  }
  return details;
}

Result<Details> checked_details(const State& state, Edit change) {
  std::vector<int> par = state.planned.details.par;
  if (change.par && change.par->size() > 1 && count_of(*change.par) == state.settings.holes && !par.empty()) {
    for (int index = 0; index < state.settings.holes; ++index)
      par[state.planned.index_of(state.settings.hole_number(index)).value()] = (*change.par)[index];
    change.par = par;
  }
  return checked_details(state.planned, change);
}

Profile changed_profile(const State& state, PlayerNumber player, const ProfileChange& change) {
  const Profile& old = state.profile_of(player);
  Profile profile{change.player_class.value_or(old.player_class), change.team.value_or(old.team),
                  change.handicap.value_or(old.handicap), change.handicap ? std::nullopt : old.form};
  if (change.form) {
    profile.form = change.form;
    profile.handicap = handicap_from(*change.form);
  }
  for (const auto group : {&Profile::player_class, &Profile::team}) {
    const auto teammate = std::ranges::find_if(state.profiles, [&](const Profile& other) {
      return &other != &old && is_same_group(state, other.*group, profile.*group);
    });
    if (teammate != state.profiles.end()) profile.*group = (*teammate).*group;
  }
  return profile;
}

Edit change_to(const Details& details) {
  const auto& points = details.points;
  return {std::make_optional(details.season),
          std::make_optional(details.date),
          std::make_optional(details.course),
          details.par,
          std::make_optional(details.team_best),
          std::make_optional(points ? std::optional(points->by_place) : std::nullopt),
          points ? std::optional(points->on) : std::nullopt,
          details.has_auto_handicaps};
}

ProfileChange change_to(const Profile& profile) {
  return {std::make_optional(profile.player_class), std::make_optional(profile.team),
          std::make_optional(profile.handicap), profile.form};
}

bool is_same_group(const std::optional<std::string>& first, const std::optional<std::string>& second) {
  return first && second && (first == second || loosely(*first) == loosely(*second));
}

bool is_same_group(const State& state, const std::optional<std::string>& first,
                   const std::optional<std::string>& second) {
  if (state.has_rules(3)) return is_same_group(first, second);
  return first && second &&
         (first == second || loosely_but_for_marks(*first) == loosely_but_for_marks(*second));
}

}  // namespace gamelog::minigolf
