#include "present/minigolf/site.hpp"

#include <algorithm>

#include "core/chance.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "present/minigolf/career.hpp"
#include "present/minigolf/courses.hpp"
#include "present/minigolf/presenter.hpp"
#include "present/minigolf/stats.hpp"
#include "present/minigolf/tables.hpp"

namespace gamelog::present {
namespace {

using namespace minigolf;

constexpr std::string_view index_page = "index.html";

/// Any web server and file system takes such a name, and it stays the same from week to week.
std::string page_called(std::string_view kind, const std::string& key) {
  std::string plain = key.substr(0, 40);
  std::ranges::replace_if(
      plain, [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); },
      ' ');
  return join(words_of(fmt::format("{} {} {:.10}", kind, plain, sha256_hex(key))), "-") + ".html";
}

std::string page_of(const Played& match) { return fmt::format("match-{}.html", match.id); }
std::string page_of_course(const std::string& course) { return page_called("course", loosely(course)); }

void link(Cell& cell, const std::string& page) {
  if (const std::string text = cell_text(cell); !text.empty()) cell = Link{text, page};
}

/// For a row that has a match's date in that column, and its course in the next.
void link_match(Row& row, std::size_t column, const Played& match) {
  link(row[column], page_of(match));
  link(row[column + 1], page_of_course(match.settings.details.course.value_or("")));
}

Plot places_plot(const SeasonStandings& standings, const Display& display) {
  Plot plot{.heading = display.say("Places, week by week"),
            .step_name = display.say("Day of play"),
            .steps = count_of(standings.days),
            .of = Plot::Of::places};
  for (const SeasonPlace& entry : standings.places) {
    const auto missed = std::ranges::count(entry.places_by_day, 0);
    plot.series.push_back({entry.player,
                           {entry.places_by_day.begin() + missed, entry.places_by_day.end()},
                           static_cast<int>(missed) + 1});
  }
  return plot;
}

class Site {
 public:
  Site(Matches matches, const SeasonNames& names, const std::vector<SeasonTable>& tables,
       const Display& display)
      : matches_(matches), names_(names), tables_(tables), display_(display), courses_{courses_of(matches)} {}

  std::vector<TextFile> pages() && {
    const std::vector<const Played*> ordered = in_order_of_play(matches_);
    for (std::size_t at = 0; at < ordered.size(); ++at) {
      Report report = match_report(*ordered[at]);
      if (at > 0)
        report.navigation.push_back({"← " + day_of(*ordered[at - 1], display_), page_of(*ordered[at - 1])});
      if (at + 1 < ordered.size())
        report.navigation.push_back({day_of(*ordered[at + 1], display_) + " →", page_of(*ordered[at + 1])});
      add(page_of(*ordered[at]), std::move(report));
    }
    for (const auto& [key, career] : careers_of(matches_, names_))
      add(page_called("player", key), player_report(career));
    for (const Course& course : courses_.courses) add(page_of_course(course.name), course_report(course));
    // Last, so that it never leads to a page that is not there yet.
    add(std::string(index_page), index_report(ordered));
    return std::move(pages_);
  }

 private:
  std::string page_of_player(std::string_view name) const {
    return page_called("player", names_.key_of(name));
  }

  void add(std::string name, Report report) {
    if (name != index_page) {
      report.navigation.insert(
          report.navigation.begin(),
          {display_.say("Standings: {}", tables_.front().season), std::string(index_page)});
    }
    pages_.push_back({std::move(name), html_report(report, display_)});
  }

  Section linked_matches(const std::vector<const Played*>& matches, const SeasonStandings& standings) const {
    Section section = matches_section(matches, standings, display_);
    for (std::size_t at = 0; at < matches.size(); ++at)
      link_match(section.table.rows[at], standings.awarding.empty() ? 0 : 1, *matches[at]);
    return section;
  }

  Section linked_courses(const CourseList& list) const {
    Section section = list.report(display_).sections.front();
    for (std::size_t at = 0; at < list.courses.size(); ++at) {
      const Course& course = list.courses[at];
      Row& row = section.table.rows[at];
      link(row.front(), page_of_course(course.name));
      if (!course.record) continue;
      link(row[row.size() - 2], page_of_player(course.record->holder));
      link(row.back(), page_of(*course.record->match));
    }
    return section;
  }

  Section linked_standings(const SeasonTable& table) const {
    Section section = table.report(display_).sections.front();
    if (table.rules.player_class) section.heading = display_.say("Class {}", *table.rules.player_class);
    if (table.rules.of_teams) {
      section.heading = display_.say("Teams");
      return section;
    }
    for (Row& row : section.table.rows) link(row[1], page_of_player(cell_text(row[1])));
    return section;
  }

  Report index_report(const std::vector<const Played*>& ordered) const {
    const SeasonStandings& standings = tables_.front().standings;
    Report report = tables_.front().report(display_);
    report.sections.clear();
    for (const SeasonTable& table : tables_) report.sections.push_back(linked_standings(table));
    if (!standings.days.empty()) report.plot = places_plot(standings, display_);
    report.sections.push_back(linked_matches(ordered, standings));
    if (!courses_.courses.empty()) report.sections.push_back(linked_courses(courses_));
    return report;
  }

  Report match_report(const Played& match) const {
    Report report = report_of(match, {}, display_);
    const auto& course = match.settings.details.course;
    report.title = day_of(match, display_) + (course ? " · " + *course : "");
    if (match.identity.name) report.summary.insert(report.summary.begin(), *match.identity.name);
    if (match.status != Status::finished) report.summary.push_back(display_.say("(not finished)"));
    if (course) report.navigation.push_back({*course, page_of_course(*course)});
    const std::vector<Tally> tallies = leaderboard_of(match);
    for (std::size_t at = 0; at < tallies.size(); ++at)
      link(report.sections.front().table.rows[at][1], page_of_player(match.players.name(tallies[at].player)));
    return report;
  }

  Report player_report(const Career& career) const {
    Report report = career_report(career, display_);
    for (std::size_t at = 0; at < career.outings.size(); ++at)
      link_match(report.sections.front().table.rows[at], 0, *career.outings[at].match);
    const std::vector<SeasonPlace>& places = tables_.front().standings.places;
    if (const auto own = std::ranges::find(places, career.player, &SeasonPlace::player); own != places.end())
      report.summary.push_back(display_.say("Place {} of {} in the standings.", own->place, places.size()));
    return report;
  }

  Report course_report(const Course& course) const {
    std::vector<Played> own;
    for (const Played* match : course.matches) own.push_back(*match);
    Report report =
        SeasonHoles{.season = {}, .career = {}, .courses = hole_stats(own, names_, {})}.report(display_);
    for (Section& section : report.sections) section.heading = report.title;
    report.title = course.name;
    report.summary.clear();
    report.sections.insert(report.sections.begin(),
                           {linked_courses({{course}}), linked_matches(course.matches, {})});
    report.sections.front().heading = display_.say("Season {}", tables_.front().season);
    return report;
  }

  Matches matches_;
  const SeasonNames& names_;
  const std::vector<SeasonTable>& tables_;
  const Display& display_;
  CourseList courses_;
  std::vector<TextFile> pages_;
};

}  // namespace

std::vector<TextFile> site_of(Matches matches, const SeasonNames& names,
                              const std::vector<SeasonTable>& tables, const Display& display) {
  return Site(matches, names, tables, display).pages();
}

}  // namespace gamelog::present
