#include "present/minigolf/standings.hpp"

#include <cstdlib>
#include <map>

#include "core/text.hpp"
#include "games/minigolf/points.hpp"
#include "present/minigolf/tables.hpp"

namespace gamelog::present {
namespace {

using minigolf::PlacedBy;

Message how_placed(const SeasonTable& season) {
  const std::optional<int> best = season.rules.best;
  if (season.standings.by == PlacedBy::points) {
    return best ? plural("Matches: {1}. By the points of the best match, and then by wins.",
                         "Matches: {1}. By the points of the best {0} matches, and then by wins.", *best,
                         season.matches)
                : message("Matches: {}. By points, and then by wins.", season.matches);
  }
  return best ? plural("Matches: {1}. By each player's best round.",
                       "Matches: {1}. By the average of each player's best {0} rounds; players with fewer "
                       "come last.",
                       *best, season.matches)
              : message("Matches: {}. By the average of all complete rounds.", season.matches);
}

std::vector<std::string> summary_of(const SeasonTable& season, const Display& display) {
  const minigolf::SeasonRules& rules = season.rules;
  std::vector<std::string> lines{display.say(how_placed(season))};
  if (season.standings.by == PlacedBy::par)
    lines.push_back(display.say("Each round counts against the par of its course."));
  if (rules.min_rounds > 1)
    lines.push_back(
        display.say("Players with fewer than {} rounds come after the others.", *rules.min_rounds));
  if (season.course) lines.push_back(display.say("Course: {}.", *season.course));
  if (rules.player_class) lines.push_back(display.say("Class: {}.", *rules.player_class));
  if (season.standings.places.empty()) lines.push_back(display.say("No result counts yet."));
  if (const auto caveat = season.caveat()) lines.push_back(display.sentence(*caveat));
  return lines;
}

Hundredths average_to_par(const minigolf::SeasonPlace& entry) {
  const Hundredths size = average_of(std::abs(entry.to_par), entry.counted);
  return {entry.to_par < 0 ? -size.value : size.value};
}

/// The header has the place, the name, the points and the wins, and then each match.
Table points_table(const minigolf::SeasonStandings& standings, std::vector<std::string> header) {
  const std::size_t first_match = header.size() - standings.awarding.size();
  Table table{std::move(header)};
  for (const minigolf::SeasonPlace& entry : standings.places) {
    Row& row = table.rows.emplace_back(
        Row{entry.place, entry.player, briefly(points_figure(entry.points)), entry.wins});
    row.resize(table.header.size());
    for (const auto& [match, place, points, counts] : entry.results)
      row[first_match + match] = counts ? briefly(points_figure(points)) : Struck{points_figure(points)};
  }
  return table;
}

Json results_json(const minigolf::SeasonPlace& entry, const minigolf::SeasonStandings& standings) {
  return json_list(entry.results, [&](const minigolf::MatchResult& result) {
    const minigolf::Played& match = *standings.awarding[result.match];
    return Json{{"game", match.id},
                {"date", match.date},
                {"place", result.place},
                {"points", minigolf::points_json(result.points)},
                {"counts", result.counts}};
  });
}

}  // namespace

std::optional<Message> SeasonTable::caveat() const {
  if (standings.courses.size() < 2 || standings.by != PlacedBy::average) return std::nullopt;
  return message("these averages mix different courses: {}", some_of(standings.courses));
}

Json SeasonTable::json() const {
  return json_list(standings.places, [&](const minigolf::SeasonPlace& entry) {
    const bool has_average = entry.rounds > 0 && standings.has_one_length;
    Json row = rules.of_teams ? Json{{"team", entry.player}}
                              : Json{{"player", entry.player},
                                     {"rounds", entry.rounds},
                                     {"best", has_average ? Json(entry.best) : Json()},
                                     {"average", has_average ? Json(entry.average()) : Json()}};
    row["place"] = entry.place;
    if (standings.by == PlacedBy::points) {
      row.update({{"points", minigolf::points_json(entry.points)},
                  {"wins", entry.wins},
                  {"results", results_json(entry, standings)}});
    }
    if (standings.by == PlacedBy::par) row["to_par"] = entry.average_to_par();
    return row;
  });
}

Table SeasonTable::table() const {
  if (standings.by == PlacedBy::points) {
    std::vector<std::string> header{"place", rules.of_teams ? "team" : "player", "points", "wins"};
    for (const minigolf::Played* match : standings.awarding)
      header.push_back(fmt::format("game {}{}", match->id, match->date ? " (" + *match->date + ")" : ""));
    return points_table(standings, header);
  }
  const bool is_by_par = standings.by == PlacedBy::par;
  Table table{{"place", "player", "rounds", "best", "average"}};
  if (is_by_par) table.header.emplace_back("to_par");
  for (const minigolf::SeasonPlace& entry : standings.places) {
    Row& row = table.rows.emplace_back(
        Row{entry.place, entry.player, entry.rounds, entry.best, average_of(entry.sum, entry.counted)});
    if (is_by_par) row.emplace_back(average_to_par(entry));
  }
  return table;
}

Report SeasonTable::report(const Display& display) const {
  Report report{.title = display.say("Standings: {}", season),
                .summary = summary_of(*this, display),
                .sections = {{display.say("Leaderboard"), table()}}};
  std::vector<std::string>& header = report.sections.front().table.header;
  header = {display.say("Place"), display.say(rules.of_teams ? phrase("Team") : phrase("Player"))};
  if (standings.by != PlacedBy::points) {
    header.insert(header.end(), {display.say("Rounds"), display.say("Best"), display.say("Average")});
    if (standings.by == PlacedBy::par) header.push_back(display.say("To par"));
    return report;
  }
  header.insert(header.end(), {display.say("Points"), display.say("Wins")});
  for (std::size_t column = 1; column <= standings.awarding.size(); ++column)
    header.push_back(std::to_string(column));
  if (!standings.awarding.empty())
    report.sections.push_back(matches_section(standings.awarding, standings, display));
  return report;
}

std::string day_of(const minigolf::Played& match, const Display& display) {
  return match.date.value_or(display.say("Game {}", match.id));
}

Section matches_section(const std::vector<const minigolf::Played*>& matches,
                        const minigolf::SeasonStandings& standings, const Display& display) {
  std::map<const minigolf::Played*, std::int64_t> numbers;
  for (const minigolf::Played* match : standings.awarding) numbers.emplace(match, numbers.size() + 1);
  // The points may go by the net table, a class or the teams, which have winners of their own.
  std::map<const minigolf::Played*, std::vector<std::string>> leaders;
  for (const minigolf::SeasonPlace& entry : standings.places) {
    for (const minigolf::MatchResult& result : entry.results) {
      if (result.place == 1) leaders[standings.awarding[result.match]].push_back(entry.player);
    }
  }
  Table table{{display.say("Date"), display.say("Course"),
               display.say(numbers.empty() ? phrase("Winner") : phrase("Most points"))}};
  if (!numbers.empty()) table.header.insert(table.header.begin(), display.say("Match"));
  for (const minigolf::Played* match : matches) {
    const Message first = match->status != Status::finished
                              ? message("(not finished)")
                              : some_of(numbers.empty() ? winners_of(*match) : leaders[match]);
    Row& row = table.rows.emplace_back(
        Row{day_of(*match, display), match->settings.details.course.value_or(""), display.say(first)});
    if (!numbers.empty()) row.insert(row.begin(), numbers.contains(match) ? Cell(numbers.at(match)) : Cell());
  }
  return {display.say("Matches"), table};
}

}  // namespace gamelog::present
