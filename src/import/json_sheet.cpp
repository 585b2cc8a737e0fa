#include "import/json_sheet.hpp"

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "core/util.hpp"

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

class SheetBuilder {
 public:
  void add_value(const Json& value) {
    const Json* list = value.is_object() ? list_in(value) : &value;
    if (list == nullptr) {
      add_row(value);
      return;
    }
    for (const Json& item : *list) add_row(item);
  }

  Sheet finish() {
    if (!headings_.empty()) sheet_.rows.insert(sheet_.rows.begin(), {0, headings_});
    return std::move(sheet_);
  }

 private:
  static const Json* list_in(const Json& object) {
    const Json* only = nullptr;
    for (const Json& member : object) {
      if (!member.is_array()) continue;
      if (only != nullptr)
        fail(Code::bad_file, "the JSON object holds several lists; give just the list, or a CSV file");
      only = &member;
    }
    return only;
  }

  void add_row(const Json& item) {
    SheetRow row{++records_, {}};
    if (item.is_object()) {
      for (const auto& [name, value] : item.items()) {
        const auto column = std::ranges::find(headings_, name) - headings_.begin();
        if (column == std::ssize(headings_)) headings_.push_back(name);
        limits::json_members.enforce(headings_.size());
        row.cells.resize(headings_.size());
        row.cells[column] = cell_text(value);
      }
    } else if (item.is_array()) {
      for (const Json& value : item) row.cells.push_back(cell_text(value));
    } else {
      row.cells.push_back(cell_text(item));
    }
    limits::cells.enforce(cells_ += row.cells.size() + 1);
    sheet_.rows.push_back(std::move(row));
  }

  Sheet sheet_{.rows = {}, .has_separator = true, .has_records = true};
  std::vector<std::string> headings_;
  int records_ = 0;
  std::size_t cells_ = 0;
};

}  // namespace

bool holds_json(std::string_view text) {
  bool found = false;
  walk(text.substr(0, 4096), [&](std::string_view, bool is_json, int) { return !(found = is_json); });
  return found;
}

void for_each_json_value(std::string_view text, const std::function<void(const Field&, int)>& on_value,
                         const std::function<void(std::string_view, int)>& on_text) {
  walk(text, [&](std::string_view piece, bool is_json, int line) {
    try {
      if (is_json) {
        on_value(Field(parse_json(piece, Code::bad_file), "value"), line);
      } else {
        on_text(trim(piece), line);
      }
    } catch (const Error& error) {
      fail(error.code() == Code::over_limit ? Code::over_limit : Code::bad_file, "line {}: {}", line,
           error.message());
    }
    return true;
  });
}

Sheet read_rows(std::string_view text) {
  if (!holds_json(text)) return read_sheet(text);
  SheetBuilder builder;
  for_each_json_value(
      text, [&](const Field& value, int) { builder.add_value(value.json()); },
      [](std::string_view plain, int) {
        fail(Code::bad_file, "{} stands outside the JSON; remove it", quote(plain));
      });
  return builder.finish();
}

}  // namespace gamelog
