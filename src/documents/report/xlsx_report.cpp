#include "core/json.hpp"
#include "core/text.hpp"
#include "core/workbook_helper.hpp"
#include "documents/report/report.hpp"
#include "system/file.hpp"
#include "system/helper.hpp"

namespace gamelog {
namespace {

Json cell_json(const Cell& cell) {
  if (std::holds_alternative<std::monostate>(cell)) return {};
  if (std::holds_alternative<std::string>(cell) || std::holds_alternative<Struck>(cell))
    return cell_text(cell);
  if (const auto* money = std::get_if<Money>(&cell))
    return Json{{"number", format_amount(money->cents)}, {"currency", money->currency}};
  return Json{{"number", cell_text(cell)}, {"signed", std::holds_alternative<Signed>(cell)}};
}

Json sheet_json(const std::string& name, const Table& table, const std::vector<std::string>& lines) {
  return Json{{"name", name},
              {"header", table.header},
              {"rows", json_list(table.rows, [](const Row& row) { return json_list(row, cell_json); })},
              {"lines", lines}};
}

Table with_sequence(Table table, const Sequence& sequence) {
  if (sequence.items.empty()) return table;
  table.rows.insert(table.rows.end(), {{}, {sequence.caption}});
  std::int64_t place = 0;
  for (const auto& [text, detail] : sequence.items) {
    const auto number = parse_decimal(text);
    table.rows.push_back({++place, number ? Cell(*number) : Cell(text), detail});
  }
  return table;
}

std::vector<std::string> lines_about(const Report& report) {
  std::vector<std::string> lines{report.title};
  const auto add = [&](const std::vector<std::string>& more) {
    lines.insert(lines.end(), more.begin(), more.end());
  };
  add(report.summary);
  if (!report.notes.items.empty()) add({"", report.notes.heading});
  add(report.notes.items);
  add({""});
  add(report.small_print);
  return lines;
}

}  // namespace

std::string xlsx_report(const Report& report, const Display& display) {
  Json::array_t sheets;
  for (const Section& section : report.sections)
    sheets.push_back(
        sheet_json(section.heading, with_sequence(section.table, section.sequence), section.lines));
  sheets.push_back(sheet_json(display.say("Summary"), {}, lines_about(report)));

  const File workbook = File::in_memory();
  const auto [status, causes] = run_helper(
      {std::string(workbook_helper), "write"},
      [&](const HelperInput& input) { input(legible(json_text({{"sheets", sheets}}))); }, workbook);
  if (status != 0) {
    fail(Code::write_failed,
         "the workbook could not be written ({}); check the disk's space and the memory, and try again",
         join(causes, "; "));
  }
  return workbook.read_from_start();
}

}  // namespace gamelog
