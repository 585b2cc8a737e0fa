#include "documents/xlsx/writer.hpp"

#include <xlsxwriter.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "core/text.hpp"
#include "core/util.hpp"
#include "documents/xlsx/cell_values.hpp"
#include "documents/xlsx/workbook_fault.hpp"

namespace gamelog::xlsx {
namespace {

void check(lxw_error error) {
  if (error != LXW_NO_ERROR) throw WorkbookFault(WorkbookStatus::damaged, lxw_strerror(error));
}

/// Excel takes 31 units of UTF-16 and none of some marks, and no two names that differ only in case.
std::string sheet_name(std::string_view wanted, std::set<std::string>& taken) {
  constexpr int longest_before_a_number = 26;
  std::string stem;
  int units = 0;
  for (const char byte : wanted) {
    if ((byte & 0xC0) != 0x80) units += (byte & 0xF8) == 0xF0 ? 2 : 1;
    if (units > longest_before_a_number) break;
    stem += contains(std::string_view("[]:*?/\\'_"), byte) ? ' ' : byte;
  }
  stem = with_single_spaces(stem);
  std::string name = stem;
  for (int number = 2; name.empty() || !taken.insert(fold_case(name)).second; ++number)
    name = trim(fmt::format("{} {}", stem, number));
  return name;
}

class Writer {
 public:
  explicit Writer(lxw_workbook* book) : book_(book), heading_(format("@")) { format_set_bold(heading_); }

  void add(const Field& given) {
    lxw_worksheet* sheet = workbook_add_worksheet(book_, sheet_name(given["name"].text(), names_).c_str());
    if (sheet == nullptr) throw WorkbookFault(WorkbookStatus::damaged, "a sheet could not be added");
    std::vector<int> widths;
    lxw_row_t row = 0;
    if (!given["header"].items().empty()) {
      write_row(sheet, row++, given["header"], heading_, widths);
      worksheet_freeze_panes(sheet, 1, 0);
    }
    for (const Field& cells : given["rows"].items()) write_row(sheet, row++, cells, text_, widths);
    if (row > 0) ++row;
    for (const Field& line : given["lines"].items())
      check(worksheet_write_string(sheet, row++, 0, escaped(line.text()).c_str(), nullptr));
    lxw_col_t column = 0;
    for (const int width : widths) {
      check(worksheet_set_column(sheet, column, column, std::clamp(width + 3, 5, 60), nullptr));
      ++column;
    }
  }

 private:
  lxw_format* format(const char* code) {
    lxw_format* added = workbook_add_format(book_);
    format_set_num_format(added, code);
    return added;
  }

  lxw_format* format_of_number(const Field& cell) {
    if (const Field currency = cell["currency"]) {
      lxw_format*& known = currencies_[currency.text()];
      if (known == nullptr) known = format(fmt::format("0.00\\ \"{}\"", currency.text()).c_str());
      return known;
    }
    if (cell["signed"].flag()) return signed_;
    return contains(cell["number"].text(), '.') ? two_decimals_ : nullptr;
  }

  void write_row(lxw_worksheet* sheet, lxw_row_t row, const Field& cells, lxw_format* for_text,
                 std::vector<int>& widths) {
    widths.resize(std::max(widths.size(), cells.size()));
    lxw_col_t column = 0;
    for (const Field& cell : cells.items()) {
      const std::string shown = cell.is_object() ? cell["number"].text() : cell ? cell.text() : "";
      const std::string sign = cell.is_object() && cell["currency"] ? ' ' + cell["currency"].text() : "";
      widths[column] = std::max(widths[column], display_width(shown + sign));
      if (cell.is_object()) {
        check(worksheet_write_number(sheet, row, column, std::stod(shown), format_of_number(cell)));
      } else if (!shown.empty()) {
        check(worksheet_write_string(sheet, row, column, escaped(shown).c_str(), for_text));
      }
      ++column;
    }
  }

  lxw_workbook* book_;
  lxw_format* heading_;
  /// So that a name such as "=1+1" stays text also when its cell is edited.
  lxw_format* text_ = format("@");
  lxw_format* two_decimals_ = format("0.00");
  lxw_format* signed_ = format("+0;-0;0");
  std::map<std::string, lxw_format*> currencies_;
  /// Excel keeps this one for itself.
  std::set<std::string> names_{"history"};
};

}  // namespace

void write_workbook(const Field& job, const char* path) {
  lxw_workbook_options options{};
  options.tmpdir = std::getenv("TMPDIR");
  lxw_workbook* book = workbook_new_opt(path, &options);
  if (book == nullptr) throw WorkbookFault(WorkbookStatus::no_memory);
  Writer writer(book);
  for (const Field& sheet : job["sheets"].items()) writer.add(sheet);
  check(workbook_close(book));
}

}  // namespace gamelog::xlsx
