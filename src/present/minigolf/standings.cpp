#include "present/minigolf/standings.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/details.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/options.hpp"
#include "present/minigolf/club_matches.hpp"

namespace gamelog::present {

namespace {

namespace options = minigolf::options;

minigolf::SeasonRules read_season_rules(const Field& request) {
  minigolf::SeasonRules rules;
  if (const Field best = request[options::best]) rules.best = best.integer(1);
  if (const Field least = request[options::min_rounds]) rules.min_rounds = least.integer(0);
  if (const Field holes = request[options::round_length]) rules.holes = holes.count(1, limits::holes);
  if (const Field name = request[options::only_class])
    rules.player_class = clean_name(name.raw_text(), phrase("the class"));
  if (const Field by = request[options::placed_by])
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
                                                 : message("the classes are {}", join(others, ", "))));
}

std::vector<std::string> summary_of(const SeasonTable& season, const Display& display) {
  const minigolf::SeasonRules& rules = season.rules;
  std::vector<std::string> lines{
      rules.best ? display.say(plural("Matches: {1}. By each player's best round.",
                                      "Matches: {1}. By the average of each player's best {0} rounds; "
                                      "players with fewer come last.",
                                      *rules.best, season.matches))
                 : display.say("Matches: {}. By the average of all complete rounds.", season.matches)};
  if (season.standings.by == minigolf::PlacedBy::par)
    lines.push_back(display.say("Each round counts against the par of its course."));
  if (rules.min_rounds > 1)
    lines.push_back(
        display.say("Players with fewer than {} rounds come after the others.", *rules.min_rounds));
  if (season.course) lines.push_back(display.say("Course: {}.", *season.course));
  if (rules.player_class) lines.push_back(display.say("Class: {}.", *rules.player_class));
  if (const auto caveat = season.caveat()) lines.push_back(display.sentence(*caveat));
  return lines;
}

Hundredths average_to_par(const minigolf::SeasonPlace& entry) {
  const Hundredths size = average_of(std::abs(entry.to_par), entry.counted);
  return {entry.to_par < 0 ? -size.value : size.value};
}

}  // namespace

std::optional<Message> SeasonTable::caveat() const {
  if (standings.courses.size() < 2 || standings.by == minigolf::PlacedBy::par) return std::nullopt;
  return message("these averages mix different courses: {}", joined(standings.courses, ", "));
}

Json SeasonTable::json() const {
  return json_list(standings.places, [&](const minigolf::SeasonPlace& entry) {
    Json row{{"player", entry.player},
             {"rounds", entry.rounds},
             {"best", entry.best},
             {"average", entry.average()},
             {"place", entry.place}};
    if (standings.by == minigolf::PlacedBy::par) row["to_par"] = entry.average_to_par();
    return row;
  });
}

SeasonTable season_table(Service& service, const Field& request) {
  SeasonTable table{.season = {}, .rules = read_season_rules(request)};
  const ClubMatches season = club_matches(service, request[options::standings_season]);
  const std::vector<minigolf::State> matches = on_course(season, request[options::only_course]);
  if (table.rules.player_class) require_class(matches, *table.rules.player_class);
  table.season = season.season.value_or("");
  table.matches = count_of(matches);
  if (request[options::only_course]) table.course = matches.front().settings.details.course;
  const auto id_of = [&](const minigolf::State& match) {
    return std::ranges::find(season.entries, match.identity.uuid, &GameEntry::uuid)->id;
  };
  table.standings =
      season_standings(matches, minigolf::NameBook(season.states), table.rules, id_of).or_throw();
  return table;
}

std::string export_season(const SeasonTable& season, ExportFormat format, const Display& display) {
  if (format == ExportFormat::json) return json_text(season.json()) + '\n';
  const bool is_by_par = season.standings.by == minigolf::PlacedBy::par;
  Table table{{"place", "player", "rounds", "best", "average"}};
  if (is_by_par) table.header.emplace_back("to_par");
  for (const minigolf::SeasonPlace& entry : season.standings.places) {
    Row& row = table.rows.emplace_back(
        Row{entry.place, entry.player, entry.rounds, entry.best, average_of(entry.sum, entry.counted)});
    if (is_by_par) row.emplace_back(average_to_par(entry));
  }
  if (format == ExportFormat::csv) return csv_table(table);
  table.header = {display.say("Place"), display.say("Player"), display.say("Rounds"), display.say("Best"),
                  display.say("Average")};
  if (is_by_par) table.header.push_back(display.say("To par"));
  return export_report({.title = display.say("Standings: {}", season.season),
                        .summary = summary_of(season, display),
                        .sections = {{display.say("Leaderboard"), table}}},
                       format, display);
}

}  // namespace gamelog::present
