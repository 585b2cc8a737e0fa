#include "present/minigolf/courses.hpp"

#include "core/util.hpp"

namespace gamelog::present {
namespace {

struct CourseRow {
  explicit CourseRow(const minigolf::Course& course) {
    if (course.model != nullptr) holes = course.model->settings.holes;
    if (course.model != nullptr && course.model->settings.par() > 0) par = course.model->settings.par();
    if (!course.record) return;
    record = course.record->total;
    holder = course.record->holder;
    date = course.record->match->date;
  }

  std::optional<int> holes;
  std::optional<int> par;
  std::optional<int> record;
  std::optional<std::string> holder;
  std::optional<std::string> date;
};

}  // namespace

Json CourseList::json() const {
  return json_list(courses, [](const minigolf::Course& course) {
    const CourseRow row(course);
    return Json{{"course", course.name}, {"holes", row.holes},
                {"par", row.par},        {"matches", course.matches.size()},
                {"record", row.record},  {"holder", row.holder},
                {"date", row.date}};
  });
}

Table CourseList::table() const {
  Table table{{"course", "holes", "par", "matches", "record", "holder", "date"}};
  for (const minigolf::Course& course : courses) {
    const CourseRow row(course);
    table.rows.push_back({course.name, cell_of(row.holes), cell_of(row.par), count_of(course.matches),
                          cell_of(row.record), cell_of(row.holder), cell_of(row.date)});
  }
  return table;
}

Report CourseList::report(const Display& display) const {
  if (courses.empty())
    return {.title = display.say("Courses"), .summary = {display.say("No match names its course yet.")}};
  Table rows = table();
  rows.header = {display.say("Course"),     display.say("Holes"),  display.say("Par"), display.say("Matches"),
                 display.say("Best round"), display.say("Player"), display.say("Date")};
  return {.title = display.say("Courses"), .sections = {{display.say("Courses"), rows}}};
}

}  // namespace gamelog::present
