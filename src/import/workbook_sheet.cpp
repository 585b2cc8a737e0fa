#include "core/workbook_helper.hpp"
#include "import/formats.hpp"
#include "import/options.hpp"
#include "system/file.hpp"
#include "system/helper.hpp"

namespace gamelog {
namespace {

struct Worksheet {
  std::string name;
  bool is_hidden;
  std::string unknown_cell;
  std::string merged_number;
  /// As the helper wrote them.
  std::vector<std::string_view> rows{};
};

std::string unpacked(std::string_view bytes) {
  const File output = File::in_memory();
  const auto [status, causes] = run_helper(
      {std::string(workbook_helper), "read"}, [&](const HelperInput& input) { input(bytes); }, output);
  const auto ended_with = [code = status](WorkbookStatus named) { return code == static_cast<int>(named); };
  if (ended_with(WorkbookStatus::done)) return output.read_from_start();
  if (ended_with(WorkbookStatus::no_memory)) throw std::bad_alloc();
  if (ended_with(WorkbookStatus::too_many_cells)) throw Error(limits::cells.refusal());
  if (ended_with(WorkbookStatus::too_large))
    fail(Code::over_limit,
         "the workbook unpacks to more than 64 MiB; save the sheet that you need by itself");
  if (ended_with(WorkbookStatus::no_workbook))
    fail(Code::bad_file, "this is an archive, or a spreadsheet of another kind; save it as .xlsx or as CSV");
  if (ended_with(WorkbookStatus::damaged))
    fail(Code::bad_file, "the workbook is damaged ({}); copy or save it again", join(causes, "; "));
  fail(Code::write_failed, "{} failed ({}); save the file as CSV", workbook_helper, join(causes, "; "));
}

std::vector<Worksheet> sheets_in(std::string_view lines) {
  std::vector<Worksheet> sheets;
  for (const std::string_view line : words_of(lines, "\n")) {
    if (line.starts_with('{')) {
      const Json sheet = Json::parse(line);
      sheets.push_back(
          {sheet.at("sheet"), sheet.at("hidden"), sheet.at("unknown_cell"), sheet.at("merged_number")});
    } else {
      sheets.back().rows.push_back(line);
    }
  }
  return sheets;
}

const Worksheet& chosen(const std::vector<Worksheet>& sheets, const std::optional<std::string>& name,
                        bool is_one_of_several) {
  const std::string wanted = fold_case(trim(name.value_or(std::string(own_data_sheet))));
  std::vector<const Worksheet*> filled;
  for (const Worksheet& sheet : sheets) {
    if (fold_case(trim(sheet.name)) == wanted) return sheet;
    if (!sheet.rows.empty()) filled.push_back(&sheet);
  }
  if (filled.empty()) fail(Code::bad_file, "no sheet of the workbook holds anything; fill one in");
  if (!std::ranges::all_of(filled, &Worksheet::is_hidden))
    std::erase_if(filled, [](const Worksheet* sheet) { return sheet->is_hidden; });
  if (filled.size() == 1 && (!name || is_one_of_several)) return *filled.front();
  std::vector<std::string> names;
  for (const Worksheet* sheet : filled) names.push_back(quote(sheet->name));
  fail(Code::bad_file,
       (name ? message("there is no sheet {}", quote(*name)) : message("several sheets hold data")) +
           message("give {} one of {}", options::sheet, some_of(names)));
}

/// The rows come out as in a CSV file that is saved from the sheet: equally wide, and with the gaps.
std::vector<SheetRow> rows_of(const Worksheet& sheet) {
  std::vector<SheetRow> rows;
  std::size_t width = 0;
  for (const std::string_view line : sheet.rows) {
    const Json given = Json::parse(line);
    SheetRow row{.line = given[0], .cells = {}, .is_hidden = given[1]};
    if (!rows.empty() && row.line > rows.back().line + 1) rows.push_back({row.line - 1, {}});
    for (auto cell = given.begin() + 2; cell != given.end(); ++cell)
      row.cells.emplace_back(trim(replace_all(cell->get_ref<const std::string&>(), "\u00A0", " ")));
    width = std::max(width, row.cells.size());
    rows.push_back(std::move(row));
  }
  // One stray cell far to the right must not swell every row.
  constexpr std::size_t wider_than_any_card = 64;
  width = std::min(width, wider_than_any_card);
  limits::cells.enforce(sheet.rows.size() * width);
  for (SheetRow& row : rows) {
    if (!row.cells.empty()) row.cells.resize(std::max(width, row.cells.size()));
  }
  return rows;
}

}  // namespace

Sheet read_workbook_sheet(std::string_view bytes, const std::optional<std::string>& name,
                          bool is_one_of_several) {
  const std::string lines = unpacked(bytes);
  const std::vector<Worksheet> sheets = sheets_in(lines);
  const Worksheet& own = chosen(sheets, name, is_one_of_several);
  if (!own.unknown_cell.empty()) {
    fail(Code::bad_file,
         "the workbook's formulas, as in {}, have not been worked out; open the file in a spreadsheet and "
         "save it again (in LibreOffice, press Ctrl+Shift+F9 first)",
         escape_unprintable(own.unknown_cell));
  }
  Sheet sheet(rows_of(own), Sheet::Form::table);
  if (std::ranges::all_of(sheet.rows, [](const SheetRow& row) { return row.cells.size() <= 1; }))
    sheet.form = Sheet::Form::lines;
  if (!own.merged_number.empty())
    sheet.note({}, message("a number in merged cells, as in {}, counts in each of their rows",
                           escape_unprintable(own.merged_number)));
  for (const Worksheet& other : sheets) {
    if (&other == &own || other.rows.empty()) continue;
    sheet.note({}, passed_over(message("the sheet {}", quote(other.name)),
                               message("only the sheet {} is read", quote(own.name))));
  }
  return sheet;
}

}  // namespace gamelog
