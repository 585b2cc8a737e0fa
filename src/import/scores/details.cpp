#include "import/scores/steps.hpp"

namespace gamelog::scores {
namespace {

/// A date, a course or a layout.
struct Detail {
  Holds role;
  std::function<std::string(std::string_view cell)> read;
  /// An option takes its place, so the file's need not be sound.
  bool is_given;
};

/// The first value that can be read; any other is reported.
std::string from_column(const ScoreTable& table, const GameRows& rows, const Detail& detail,
                        WrittenMatch& match) {
  const int column = table.column(detail.role);
  std::string value;
  std::set<std::string_view> seen;
  for (const SheetRow* row : rows) {
    const std::string_view cell = table.sheet.take(*row, column);
    if (is_blank(cell) || !seen.insert(cell).second) continue;
    try {
      const std::string own = detail.read(cell);
      if (value.empty()) value = own;
      if (loosely(own) == loosely(value)) continue;
      const Message differs = message("the match has {} already", quote(value));
      // The rounds of one match may be played on several days, and an id makes one game of its rows.
      if (table.reading.is_one_match && table.column(Holds::game) < 0 && !table.has_rounds() &&
          !detail.is_given)
        fail(Code::bad_file,
             differs + message("if these are several games, read them with {}", import_command));
      table.sheet.pass_over(*row, column, differs);
    } catch (const Error& error) {
      detail.is_given ? table.sheet.pass_over(*row, column, error.message())
                      : match.add_fault(table.sheet.place_of(*row), error.message());
    }
  }
  return value;
}

/// From a line above the headings.
std::string from_title(Sheet& sheet, const Detail& detail, WrittenMatch& match) {
  for (const SheetRow* row = sheet.rows.data(); row != sheet.headings(); ++row) {
    const auto [role, written] = detail_in(*row, sheet);
    if (role != detail.role) continue;
    try {
      std::string value = detail.read(written);
      sheet.take_row(*row);
      return value;
    } catch (const Error& error) {
      sheet.pass_over(*row, error.message());
      if (!detail.is_given && !is_blank(written)) match.add_fault(sheet.place_of(*row), error.message());
    }
  }
  return {};
}

void keep_earliest(std::string& earliest, const std::string& time) {
  if (!time.empty() && (earliest.empty() || time < earliest)) earliest = time;
}

}  // namespace

std::pair<Holds, std::string> detail_in(const SheetRow& row, const Sheet& sheet) {
  if (row.cells.empty() || (sheet.is_divided() && row.filled_cells() > 2)) return {Holds::unknown, ""};
  const std::string text = row.text(row.cell(0).ends_with(':') ? " " : ": ");
  const auto colon = text.find(':');
  if (colon == std::string::npos) return {Holds::unknown, ""};
  return {role_of(text.substr(0, colon)), std::string(trim(std::string_view(text).substr(colon + 1)))};
}

void add_details(const ScoreTable& table, const DateReader& dates, const GameRows& rows,
                 WrittenMatch& match) {
  std::set<std::pair<std::string_view, std::string_view>> seen;
  for (const SheetRow* row : rows) {
    if (const std::string id = id_in(table, *row); !id.empty()) match.id = id;
    const std::string_view cell = table.cell(*row, Holds::date);
    if (!seen.emplace(cell, table.cell(*row, Holds::time)).second) continue;
    const std::string beside = read_time(table.cell(*row, Holds::time));
    const std::string written = read_date(cell).time;
    keep_earliest(match.time_as_written, written.empty() ? beside : written);
    const Result<std::string> day = dates.day_in(cell);
    if (day && match.date_as_written.empty()) match.date_as_written = *day;
    const std::string time = day ? local_start(*day, cell).time : "";
    keep_earliest(match.time, time.empty() ? beside : time);
  }
  const auto read_day = [&](std::string_view cell) {
    return local_start(dates.day_in(cell).or_throw(), cell).day;
  };
  const auto read_course = [](std::string_view cell) {
    return clean_name(with_single_spaces(cell), phrase("the course's name"));
  };
  const auto value_of = [&](const Detail& detail) {
    return table.column(detail.role) >= 0 ? from_column(table, rows, detail, match)
                                          : from_title(table.sheet, detail, match);
  };
  match.date = value_of({Holds::date, read_day, table.reading.has_date});
  if (table.column(Holds::date) < 0) match.date_as_written = match.date;
  match.course = value_of({Holds::course, read_course, table.reading.has_course});
  match.layout =
      from_column(table, rows, {Holds::layout, with_single_spaces, table.reading.has_course}, match);
}

}  // namespace gamelog::scores
