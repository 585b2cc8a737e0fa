#include "present/minigolf/standings.hpp"

#include <cstdlib>

#include "core/text.hpp"

namespace gamelog::present {

namespace {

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
  return message("these averages mix different courses: {}", some_of(standings.courses));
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

Table SeasonTable::table() const {
  const bool is_by_par = standings.by == minigolf::PlacedBy::par;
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
  Table places = table();
  places.header = {display.say("Place"), display.say("Player"), display.say("Rounds"), display.say("Best"),
                   display.say("Average")};
  if (standings.by == minigolf::PlacedBy::par) places.header.push_back(display.say("To par"));
  return {.title = display.say("Standings: {}", season),
          .summary = summary_of(*this, display),
          .sections = {{display.say("Leaderboard"), places}}};
}

}  // namespace gamelog::present
