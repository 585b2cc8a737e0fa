#include "core/workbook_helper.hpp"
#include "import/file_reader.hpp"

namespace gamelog {
namespace {

/// What may stand around a value: also the quotes and commas of a spreadsheet that has saved it.
constexpr std::string_view padding = " \t\n,;\"";

/// "[Christmas]" is a title, and "[[4, 0" is not.
bool starts_json(std::string_view text) {
  if (!text.starts_with('[') && !text.starts_with('{')) return false;
  const auto next = text.find_first_not_of(" \t\n", 1);
  const std::string_view openers = text[0] == '{' ? "\"}" : "[]{\"-0123456789";
  return next == std::string_view::npos || contains(openers, text[next]) ||
         text.substr(next).starts_with("null");
}

std::size_t length_of_value(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char mark = text[at];
    if (in_string && mark == '\\') {
      ++at;
    } else if (mark == '"') {
      in_string = !in_string;
    } else if (!in_string && (mark == '[' || mark == '{')) {
      ++depth;
    } else if (!in_string && (mark == ']' || mark == '}') && --depth == 0) {
      return at + 1;
    }
  }
  return text.size();
}

void walk(std::string_view text,
          const std::function<bool(std::string_view piece, bool is_json, int line)>& visit) {
  int line = 1;
  const auto pass = [&](std::size_t size) {
    line += static_cast<int>(std::ranges::count(text.substr(0, size), '\n'));
    text.remove_prefix(std::min(size, text.size()));
  };
  for (pass(text.find_first_not_of(padding)); !text.empty(); pass(text.find_first_not_of(padding))) {
    const bool is_json = starts_json(text);
    const std::size_t size = is_json ? length_of_value(text) : text.find('\n');
    if (!visit(text.substr(0, size), is_json, line)) return;
    pass(size);
  }
}

std::string cell_text(const Json& value) {
  if (value.is_null()) return "";
  return value.is_string() ? std::string(trim(value.get_ref<const std::string&>())) : json_text(value);
}

bool is_list_of_scores(std::string_view member, const Json& value) {
  return value.is_array() && is_one_of(member, words::holes) &&
         std::ranges::none_of(value, &Json::is_structured);
}

class SheetBuilder {
 public:
  void add_value(const Json& value) {
    const Json* list = value.is_object() ? list_in(value) : &value;
    if (list == nullptr) {
      add_row(value, {});
      return;
    }
    Json shared = Json::object();
    for (const auto& [name, member] : value.items()) {
      if (!value.is_object() || &member == list) continue;
      const bool is_of_the_game =
          contains(std::array{Holds::date, Holds::course, Holds::layout}, role_of(name));
      if (is_of_the_game) shared[name] = member;
      if (!is_of_the_game || list->empty() || !list->front().is_object() || list->front().contains(name))
        left_out_.push_back(name);
    }
    for (const Json& item : *list) add_row(item, shared);
  }

  Sheet finish() {
    if (!headings_.empty()) rows_.insert(rows_.begin(), {0, headings_});
    Sheet sheet(std::move(rows_), Sheet::Form::records);
    for (const std::string& name : left_out_)
      sheet.note({}, passed_over(message("the member {}", quote(name)), of_no_use));
    return sheet;
  }

 private:
  static const Json* list_in(const Json& object) {
    const Json* only = nullptr;
    for (const auto& [name, member] : object.items()) {
      if (!member.is_array() || is_list_of_scores(name, member)) continue;
      if (only != nullptr)
        fail(Code::bad_file, "the JSON object holds several lists; give just the list, or a CSV file");
      only = &member;
    }
    return only;
  }

  void put(const std::string& heading, const Json& value, SheetRow& row) {
    const auto column = std::ranges::find(headings_, heading) - headings_.begin();
    if (column == std::ssize(headings_)) headings_.push_back(heading);
    limits::json_members.enforce(headings_.size());
    row.cells.resize(headings_.size());
    row.cells[column] = cell_text(value);
    limits::file.enforce(bytes_ += row.cells[column].size());
  }

  void put_members(const Json& record, const Json& shared, SheetRow& row) {
    for (const auto& [name, value] : record.items()) {
      if (!is_list_of_scores(name, value)) {
        put(name, value, row);
        continue;
      }
      int hole = 0;
      for (const Json& score : value) put(fmt::format("Hole {}", ++hole), score, row);
    }
    for (const auto& [name, value] : shared.items()) {
      if (!record.contains(name)) put(name, value, row);
    }
  }

  void add_row(const Json& item, const Json& shared) {
    SheetRow row{count_of(rows_) + 1, {}};
    if (item.is_object()) {
      put_members(item, shared, row);
    } else if (item.is_array()) {
      for (const Json& value : item) row.cells.push_back(cell_text(value));
    } else {
      row.cells.push_back(cell_text(item));
    }
    limits::cells.enforce(cells_ += row.cells.size() + 1);
    rows_.push_back(std::move(row));
  }

  std::vector<SheetRow> rows_;
  std::vector<std::string> headings_;
  std::vector<std::string> left_out_;
  std::size_t cells_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

bool holds_json(std::string_view text) {
  bool found = false;
  walk(text.substr(0, 4096), [&](std::string_view, bool is_json, int) { return !(found = is_json); });
  return found;
}

Sheet read_json_values(std::string_view text) {
  std::vector<SheetRow> rows;
  walk(text, [&](std::string_view piece, bool, int line) {
    limits::cells.enforce(rows.size() + 1);
    rows.push_back({line, {std::string(trim(piece))}});
    return true;
  });
  return {std::move(rows), Sheet::Form::json_values};
}

bool is_json_value(const SheetRow& row) { return starts_json(row.cell(0)); }

void with_json_value(const SheetRow& row, const std::function<void(const Field& value)>& use) {
  const Json value = parse_json_at(row.cell(0), row.line);
  naming_place({row.line}, [&] { use(Field(value, "value")); });
}

Sheet read_rows(std::string_view text) {
  if (!holds_json(text)) return read_csv(text);
  const Sheet values = read_json_values(text);
  SheetBuilder builder;
  for (const SheetRow& row : values.rows) {
    if (!is_json_value(row))
      values.fail_at(row, message("{} stands outside the JSON; remove it", quote(row.cell(0))));
    with_json_value(row, [&](const Field& value) { builder.add_value(value.json()); });
  }
  return builder.finish();
}

}  // namespace gamelog
