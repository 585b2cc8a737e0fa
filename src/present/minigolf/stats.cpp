#include "present/minigolf/stats.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "games/minigolf/hole_stats.hpp"
#include "games/minigolf/options.hpp"
#include "present/minigolf/club_matches.hpp"

namespace gamelog::present {
namespace {

using namespace minigolf;

Json stats_json(const std::vector<CourseStats>& courses) {
  Json::array_t rows;
  for (const auto& [course, holes] : courses) {
    for (const HoleStats& hole : holes) {
      rows.push_back(Json{{"course", course},
                          {"hole", hole.hole},
                          {"played", hole.played},
                          {"average", hole.average()},
                          {"aces", hole.aces}});
    }
  }
  return rows;
}

Row row_of(const HoleStats& hole) {
  return {hole.hole, hole.played, average_of(hole.strokes, hole.played), hole.aces};
}

Table spreadsheet_of(const std::vector<CourseStats>& courses) {
  Table table{{"course", "hole", "played", "average", "aces"}};
  for (const auto& [course, holes] : courses) {
    for (const HoleStats& hole : holes) {
      Row& row = table.rows.emplace_back(row_of(hole));
      row.insert(row.begin(), cell_of(course));
    }
  }
  return table;
}

Section section_of(const CourseStats& stats, const Display& display) {
  Section section{
      .heading = stats.course.value_or(display.say("No course named")),
      .table = {{display.say("Hole"), display.say("Played"), display.say("Average"), display.say("Aces")}},
      .chart = {display.say("Average strokes on each hole")}};
  for (const HoleStats& hole : stats.holes) {
    section.table.rows.push_back(row_of(hole));
    section.chart.bars.push_back({std::to_string(hole.hole), average_of(hole.strokes, hole.played)});
  }
  const HoleStats& hardest = *std::ranges::max_element(stats.holes, {}, &HoleStats::average);
  section.lines = {display.say("No hole is harder than hole {}.", hardest.hole)};
  return section;
}

}  // namespace

std::string export_stats(Service& service, const Field& request, ExportFormat format,
                         const Display& display) {
  const ClubMatches all = club_matches(service, request[minigolf::options::standings_season]);
  const std::vector<State> matches = on_course(all, request[minigolf::options::only_course]);
  const NameBook names(all.states);
  std::optional<std::string> player;
  if (const Field name = request[minigolf::options::only_player]) {
    player = clean_name(name.raw_text(), phrase("a player's name"));
    if (std::ranges::none_of(matches,
                             [&](const State& match) { return names.find(match, *player).has_value(); }))
      fail(Code::no_such_player, "nobody in these matches is called {}; check the name", quote(*player));
  }
  const std::vector<CourseStats> courses = hole_stats(matches, names, player);
  if (format == ExportFormat::json) return json_text(stats_json(courses)) + '\n';
  if (format == ExportFormat::csv) return csv_table(spreadsheet_of(courses));

  Report report{.title = all.season ? display.say("The holes in {}", *all.season) : display.say("The holes"),
                .summary = {display.say("Club matches: {}.", matches.size())}};
  if (player) report.summary.push_back(display.say("Player: {}.", *player));
  for (const CourseStats& stats : courses) report.sections.push_back(section_of(stats, display));
  return export_report(report, format, display);
}

}  // namespace gamelog::present
