#include "app/club/season.hpp"

#include <algorithm>
#include <set>

#include "app/club/matches.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/details.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/options.hpp"
#include "present/minigolf/standings.hpp"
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

present::SeasonTable season_table(Service& service, const Field& request) {
  present::SeasonTable table{.season = {}, .rules = read_season_rules(request)};
  const ClubMatches season = club_matches(service, request[minigolf::options::standings_season]);
  const std::vector<minigolf::State> matches = on_course(season, request[minigolf::options::only_course]);
  if (table.rules.player_class) require_class(matches, *table.rules.player_class);
  table.season = season.season.value_or("");
  table.matches = count_of(matches);
  if (request[minigolf::options::only_course]) table.course = matches.front().settings.details.course;
  const auto id_of = [&](const minigolf::State& match) {
    return std::ranges::find(season.entries, match.identity.uuid, &GameEntry::uuid)->id;
  };
  table.standings =
      season_standings(matches, minigolf::SeasonNames(season.states), table.rules, id_of).or_throw();
  return table;
}

Shapes shapes_of(const auto& results) {
  return {[&] { return results.json(); }, [&] { return results.table(); },
          [&](const Display& display) { return results.report(display); }};
}

}  // namespace

Answer<std::string> export_standings(Service& service, const Field& request, ExportFormat format,
                                     const Display& display) {
  const present::SeasonTable season = season_table(service, request);
  Answer<std::string> standings{written_as(format, shapes_of(season), display)};
  if (const auto caveat = season.caveat()) standings.warnings.push_back(*caveat);
  return standings;
}

std::string export_stats(Service& service, const Field& request, ExportFormat format,
                         const Display& display) {
  const ClubMatches all = club_matches(service, request[minigolf::options::standings_season]);
  const std::vector<minigolf::State> matches = on_course(all, request[minigolf::options::only_course]);
  const minigolf::SeasonNames names(all.states);
  std::optional<std::string> player;
  if (const Field name = request[minigolf::options::only_player]) {
    player = known_name(name.raw_text(), phrase("a player's name"));
    if (std::ranges::none_of(
            matches, [&](const minigolf::State& match) { return names.find(match, *player).has_value(); }))
      fail(Code::no_such_player, "nobody in these matches is called {}; check the name", quote(*player));
  }
  const present::SeasonHoles holes{all.season, player, count_of(matches), hole_stats(matches, names, player)};
  return written_as(format, shapes_of(holes), display);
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
