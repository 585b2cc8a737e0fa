#include <csv.h>

#include "core/workbook_helper.hpp"
#include "import/formats.hpp"

namespace gamelog {
namespace {

/// No cell of a table holds this, so splitting at it only takes the quotes off.
constexpr char no_separator = '\x1F';

/// Feeds libcsv a line at a time, so that each row knows where it began.
class CsvReader {
 public:
  explicit CsvReader(char separator) {
    csv_init(&parser_, CSV_REPALL_NL);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser_, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    csv_set_blk_size(&parser_, 1U << 16U);
  }
  ~CsvReader() { csv_free(&parser_); }
  CsvReader(const CsvReader&) = delete;
  CsvReader& operator=(const CsvReader&) = delete;

  std::vector<SheetRow> read(std::string_view text) {
    for (int line = 1; !text.empty(); ++line) {
      const std::size_t size = std::min(text.find('\n'), text.size());
      if (row_.line == 0) row_.line = line;
      feed(text.substr(0, size));
      feed("\n");
      text.remove_prefix(std::min(size + 1, text.size()));
    }
    return std::move(rows_);
  }

  /// The line of a quote that was never closed; 0 if there is none.
  int open_quote_line() const { return row_.line; }

 private:
  void feed(std::string_view text) {
    if (csv_parse(&parser_, text.data(), text.size(), &CsvReader::end_cell, &CsvReader::end_row, this) <
        text.size())
      throw std::bad_alloc();
    limits::cells.enforce(cells_);
  }

  static void end_cell(void* bytes, std::size_t size, void* reader) {
    auto& self = *static_cast<CsvReader*>(reader);
    if (limits::cells.passed_by(++self.cells_) || limits::columns.passed_by(self.row_.cells.size())) return;
    std::string_view cell = trim({static_cast<const char*>(bytes), size});
    // Spreadsheets, and our own CSV, guard text from being taken for a formula or a number in these two ways.
    if (cell.size() > 1 && cell[0] == '\'' && contains(std::string_view("=+-@'0123456789"), cell[1]))
      cell.remove_prefix(1);
    if (cell.size() > 2 && cell.starts_with("=\"") && cell.ends_with('"'))
      cell = cell.substr(2, cell.size() - 3);
    self.row_.cells.emplace_back(cell);
  }

  static void end_row(int /*terminator*/, void* reader) {
    auto& self = *static_cast<CsvReader*>(reader);
    ++self.cells_;
    self.rows_.push_back(std::exchange(self.row_, {}));
  }

  csv_parser parser_{};
  SheetRow row_;
  std::vector<SheetRow> rows_;
  std::int64_t cells_ = 0;
};

/// The separator that divides the most rows alike; the rarer mark wins a tie, since names hold commas.
char separator_of(std::string_view text) {
  const std::string_view sample = text.substr(0, 1U << 16U);
  const auto digits =
      std::ranges::count_if(sample, [](char letter) { return letter >= '0' && letter <= '9'; });
  char best = no_separator;
  int best_rows = 0;
  for (const char candidate : {'\t', ';', '|', ','}) {
    if (!contains(sample, candidate)) continue;
    int divided = 0;
    int filled = 0;
    for (const SheetRow& row : CsvReader(candidate).read(sample)) {
      filled += row.filled_cells() > 0 ? 1 : 0;
      // A tab before or after all else only indents.
      divided += row.cells.size() > 1 && row.filled_cells() > (candidate == '\t' ? 1 : 0) ? 1 : 0;
    }
    // A mark in a title or two does not divide a table that is laid out with spaces.
    const bool stray =
        candidate != '\t' && divided <= 2 && filled > 3 * divided && digits > 2 * std::ptrdiff_t{filled};
    if (divided > best_rows && !stray) {
      best = candidate;
      best_rows = divided;
    }
  }
  return best;
}

}  // namespace

Sheet read_csv(std::string_view text) {
  // Excel names the separator in a first line such as "sep=;".
  const bool declared = text.size() > 5 && fold_case(text.substr(0, 4)) == "sep=" && text[5] == '\n';
  const char separator = declared ? text[4] : separator_of(text);
  CsvReader reader(separator);
  std::vector<SheetRow> rows = reader.read(text);
  if (const int line = reader.open_quote_line(); line != 0)
    fail(Code::bad_file, "line {}: a quote opens and is never closed; close or remove it", line);
  if (declared && !rows.empty()) rows.erase(rows.begin());
  return {std::move(rows), separator != no_separator ? Sheet::Form::table : Sheet::Form::lines};
}

}  // namespace gamelog
