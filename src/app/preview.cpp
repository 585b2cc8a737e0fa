#include "app/preview.hpp"

#include "documents/report/report.hpp"

namespace gamelog::app {
namespace {

constexpr int most_columns = 200;
/// Past these, only the last and the unusual lines are shown, up to as many again.
constexpr std::size_t most_lines = 1'000;

/// Safe to show, and cut short.
std::string shown(std::string_view cell) {
  const std::string quoted = quote(cell);
  return quoted.substr(1, quoted.size() - 2);
}

std::string_view use_of(const SheetRow& row, const Sheet& sheet, bool finished) {
  if (sheet.lines_in_doubt.contains(row.line)) return "in_doubt";
  if (&row == sheet.headings()) return "headings";
  const bool is_above = sheet.headings() != nullptr && &row < sheet.headings();
  const bool is_left =
      finished || is_above ? sheet.is_passed_over(row) : !row.left_out.empty() || sheet.has_reason(row);
  return is_left ? "passed_over" : "read";
}

Json column_json(int column, const Sheet& sheet, bool finished) {
  const Holds role = sheet.columns[column];
  const auto is_taken = [&](const SheetRow& row) {
    return sheet.is_taken(row, column) && !sheet.is_passed_over(row);
  };
  const auto is_filled = [&](const SheetRow& row) {
    return &row != sheet.headings() && !row.cell(column).empty();
  };
  const bool is_read = std::ranges::any_of(sheet.rows, is_taken);
  const bool is_left =
      finished && !is_read && !sheet.columns.is_chosen(column) && std::ranges::any_of(sheet.rows, is_filled);
  return {{"heading", shown(sheet.heading(column))},
          {"value", sheet.name_of(column)},
          {"role", is_left                           ? "ignore"
                   : is_read && role >= Holds::other ? "read"
                                                     : name_in(column_role_names, role)},
          {"in_doubt", sheet.columns_in_doubt.contains(column)}};
}

Json file_json(const std::string& file, const Sheet& sheet, bool finished) {
  Json lines = Json::array();
  int width = 0;
  int more = 0;
  for (const SheetRow& row : sheet.rows) {
    if (row.line == 0 || (row.filled_cells() == 0 && row.left_out.empty())) continue;
    const std::string_view use = use_of(row, sheet, finished);
    if (&row != &sheet.rows.back() && lines.size() >= (use == "read" ? 1 : 2) * most_lines) {
      ++more;
      continue;
    }
    const std::span cells(row.cells.empty() ? row.left_out : row.cells);
    const int own = std::min(count_of(cells), most_columns);
    width = std::max(width, own);
    lines.push_back({{"line", row.line}, {"use", use}, {"cells", json_list(cells.first(own), shown)}});
  }
  Json columns = Json::array();
  for (int column = 0; column < width; ++column) columns.push_back(column_json(column, sheet, finished));
  return {{"file", file},
          {"has_records", sheet.form == Sheet::Form::records},
          {"columns", columns},
          {"lines", lines},
          {"more_lines", more}};
}

Table table_of(const Json& file, const Display& display) {
  const bool has_records = file["has_records"];
  Table table{.header = {has_records ? display.say("Record") : display.say("Line"), ""},
              .repeats_first_column = true};
  Row headings{Cell(), ""};
  for (const Json& column : file["columns"]) {
    table.header.push_back(column["in_doubt"] ? "?" : column["role"]);
    headings.emplace_back(column["heading"].get<std::string>());
  }
  if (has_records) table.rows.push_back(headings);
  for (const Json& line : file["lines"]) {
    const Json& use = line["use"];
    Row& row = table.rows.emplace_back(table.header.size(), std::string());
    row[0] = line["line"].get<std::int64_t>();
    row[1] = use == "read" ? "[x]" : use == "in_doubt" ? "[?]" : use == "headings" ? "" : "[ ]";
    std::ranges::transform(line["cells"], row.begin() + 2,
                           [](const Json& cell) { return cell.get<std::string>(); });
  }
  return table;
}

}  // namespace

FileReader::Watcher Preview::watcher() {
  return [this](const std::string& file, const Sheet& sheet, bool finished) {
    files.push_back(file_json(file, sheet, finished));
  };
}

void Preview::try_out(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    if (files.empty()) throw;
    refusal = {error.code(), error.message()};
  }
}

std::string Preview::text(const Display& display) const {
  std::string all;
  for (const Json& file : files) {
    all += display.bold(escape_unprintable(file["file"].get<std::string>())) + '\n' +
           text_table(table_of(file, display), display);
    if (const int more = file["more_lines"]; more > 0) all += display.say("and {} more", more) + '\n';
    all += '\n';
  }
  return all;
}

}  // namespace gamelog::app
