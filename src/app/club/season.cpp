#include "app/club/season.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "app/club/matches.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/details.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/options.hpp"
#include "present/minigolf/career.hpp"
#include "present/minigolf/courses.hpp"
#include "present/minigolf/site.hpp"
#include "present/minigolf/stats.hpp"

namespace gamelog::app {
namespace {

minigolf::SeasonRules read_season_rules(const Field& request) {
  minigolf::SeasonRules rules;
  if (const Field best = request[minigolf::options::best]) rules.best = best.integer(1);
  if (const Field least = request[minigolf::options::min_rounds]) rules.min_rounds = least.integer(0);
  if (const Field holes = request[minigolf::options::round_length])
    rules.holes = holes.count(1, limits::holes);
  if (const Field name = request[minigolf::options::only_class])
    rules.player_class = clean_name(name.raw_text(), phrase("the class"));
  if (const Field by = request[minigolf::options::placed_by])
    rules.by = static_cast<minigolf::PlacedBy>(by.choice(minigolf::placed_by_names));
  rules.of_teams = request[minigolf::options::teams].flag();
  return rules;
}

void require_class(minigolf::Matches matches, const std::string& wanted) {
  std::set<std::string> others;
  for (const minigolf::State& match : matches) {
    for (const minigolf::Profile& profile : match.profiles) {
      if (minigolf::is_same_group(profile.player_class, wanted)) return;
      if (profile.player_class) others.insert(quote(*profile.player_class));
    }
  }
  fail(Code::no_such_player, message("nobody in these matches is in the class {}", quote(wanted)) +
                                 (others.empty() ? tip("{} gives a player a class", CommandName{"player"})
                                                 : message("the classes are {}", some_of(others))));
}

/// The key of the player whom the request names.
std::string player_among(minigolf::Matches matches, const minigolf::SeasonNames& names, const Field& name) {
  const std::string player = known_name(name.raw_text(), phrase("a player's name"));
  if (std::ranges::none_of(
          matches, [&](const minigolf::State& match) { return names.find(match, player).has_value(); }))
    fail(Code::no_such_player, "nobody in these matches is called {}; check the name", quote(player));
  return names.key_of(player);
}

/// Those that can be placed as the whole field is.
std::vector<minigolf::SeasonRules> classes_and_teams(minigolf::Matches matches,
                                                     const present::SeasonTable& whole) {
  std::map<std::string, std::string> classes;
  for (const minigolf::State& match : matches) {
    for (const minigolf::Profile& profile : match.profiles) {
      if (profile.player_class) classes.try_emplace(loosely(*profile.player_class), *profile.player_class);
    }
  }
  minigolf::SeasonRules rules = whole.rules;
  rules.by = whole.standings.by;
  std::vector<minigolf::SeasonRules> parts;
  for (const auto& [key, name] : classes) parts.emplace_back(rules).player_class = name;
  parts.push_back({.best = rules.best, .holes = rules.holes, .by = rules.by, .of_teams = true});
  return parts;
}

Shapes shapes_of(const auto& results) {
  return {[&] { return results.json(); }, [&] { return results.table(); },
          [&](const Display& display) { return results.report(display); }};
}

}  // namespace

Answer<std::string> export_standings(Service& service, const Field& request, ExportFormat format,
                                     const Display& display) {
  present::SeasonTable table{.season = {}, .rules = read_season_rules(request)};
  const ClubMatches season = club_matches(service, request[minigolf::options::standings_season]);
  const std::vector<minigolf::Played> matches = on_course(season, request[minigolf::options::only_course]);
  if (table.rules.player_class) require_class(matches, *table.rules.player_class);
  table.season = season.season.value_or("");
  table.matches = count_of(matches);
  if (request[minigolf::options::only_course]) table.course = matches.front().settings.details.course;
  auto placed = season_standings(matches, minigolf::SeasonNames(season.states), table.rules);
  // The rules leave this advice out, since a published site always has all the courses.
  if (!placed && placed.refusal().code == Code::mixed_courses) {
    fail(Code::mixed_courses,
         placed.refusal().message + message("{} counts only one", minigolf::options::only_course));
  }
  table.standings = std::move(placed).or_throw();
  Answer<std::string> standings{written_as(format, shapes_of(table), display)};
  if (const auto caveat = table.caveat()) standings.warnings.push_back(*caveat);
  return standings;
}

std::string export_stats(Service& service, const Field& request, ExportFormat format,
                         const Display& display) {
  const ClubMatches all = club_matches(service, request[minigolf::options::standings_season]);
  const std::vector<minigolf::Played> matches = on_course(all, request[minigolf::options::only_course]);
  const minigolf::SeasonNames names(all.states);
  present::SeasonHoles holes{all.season, std::nullopt, count_of(matches), {}};
  if (const Field name = request[minigolf::options::only_player])
    holes.career = careers_of(matches, names).at(player_among(matches, names, name));
  holes.courses =
      hole_stats(matches, names, holes.career ? std::optional(holes.career->player) : std::nullopt);
  return written_as(format, shapes_of(holes), display);
}

Json career_of(Service& service, const Field& request) {
  const ClubMatches all = club_matches(service, request[minigolf::options::standings_season]);
  const std::vector<minigolf::Played> matches = on_course(all, request[minigolf::options::only_course]);
  const minigolf::SeasonNames names(all.states);
  return present::career_json(
      careers_of(matches, names).at(player_among(matches, names, request[minigolf::options::only_player])));
}

std::string export_courses(Service& service, const Field& request, ExportFormat format,
                           const Display& display) {
  const ClubMatches all = club_matches(service, request[minigolf::options::standings_season]);
  const present::CourseList courses{courses_of(all.states)};
  return written_as(format, shapes_of(courses), display);
}

Site site_of(Service& service, const Field& request, const Display& display) {
  minigolf::SeasonRules rules = read_season_rules(request);
  rules.with_days = true;
  const ClubMatches season = club_matches(service, request[minigolf::options::standings_season]);
  const minigolf::SeasonNames names(season.states);
  std::vector<present::SeasonTable> tables{
      {.season = season.season.value_or(""),
       .matches = count_of(season.states),
       .rules = rules,
       .standings = season_standings(season.states, names, rules).or_throw()}};
  for (const minigolf::SeasonRules& part : classes_and_teams(season.states, tables.front())) {
    const auto standings = season_standings(season.states, names, part);
    if (standings && !standings->places.empty())
      tables.push_back({.season = {}, .rules = part, .standings = *standings});
  }
  return {tables.front().season,
          present::site_of(season.states, names, tables, fit_for(ExportFormat::html, display))};
}

std::vector<std::string> club_players(Service& service, const Field& season) {
  const ClubMatches matches = club_matches(service, season);
  const minigolf::SeasonNames names(matches.states);
  std::set<std::string> seen;
  std::vector<std::string> players;
  for (const minigolf::State& match : matches.states) {
    for (const std::string& name : match.players.names()) {
      if (seen.insert(names.key_of(name)).second) players.push_back(name);
    }
  }
  return players;
}

}  // namespace gamelog::app
