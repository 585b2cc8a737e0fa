// gamelog-pdf, which only gamelog runs. It reads JSON Lines: {"title", "paper", "cards", "sheets"}, and then
// a line for each card or for each sheet. The PDF goes to stdout. Characters that no font has go to stderr,
// after "missing: ".
#include <iostream>

#include "core/request.hpp"
#include "core/text.hpp"
#include "documents/pdf/printers.hpp"

namespace gamelog::print {
namespace {

Request next_line() {
  std::string line;
  if (!std::getline(std::cin, line)) throw std::runtime_error("the job ends early");
  return Request::parse(line);
}

PrintedCard next_card() {
  const Request line = next_line();
  PrintedCard card{
      {}, line["label"].text(), line["note"].text(), line["starts_page"].boolean(), line["page"].integer(0)};
  for (std::size_t row = 0; const Field& cells : line["grid"].items()) {
    for (std::size_t column = 0; const Field& cell : cells.items())
      card.grid.cells.at(row).at(column++) = static_cast<std::uint8_t>(cell.integer(0, highest_number));
    card.grid.columns = static_cast<std::uint8_t>(cells.size());
    ++row;
  }
  return card;
}

PrintedSheet next_sheet() {
  const Request line = next_line();
  PrintedSheet sheet{line["heading"].text(), line["subheading"].text()};
  for (const Field& given : line["tables"].items()) {
    PrintedTable& table = sheet.tables.emplace_back(
        PrintedTable{{}, {}, given["heading_rows"].integer(0), given["to_fill_in"].boolean()});
    for (const Field& width : given["thousandths"].items()) table.widths.push_back(width.integer(1) / 1000.0);
    for (const Field& row : given["rows"].items()) {
      auto& cells = table.rows.emplace_back();
      for (const Field& cell : row.items()) cells.push_back(cell.text());
    }
  }
  return sheet;
}

void print_job() {
  const Request job = next_line();
  Canvas canvas(job["paper"].text() == "letter" ? letter : a4, job["title"].text());
  const int sheets = job["sheets"].integer(0);
  if (sheets == 0) print_cards(canvas, job["title"].text(), job["cards"].integer(1), next_card);
  for (int sheet = 0; sheet < sheets; ++sheet) {
    if (sheet > 0) canvas.next_page();
    print_sheet(canvas, next_sheet());
  }
  const std::set<std::string> missing = canvas.finish();
  if (!missing.empty()) std::cerr << "missing: " << join(missing, " ") << '\n';
}

}  // namespace
}  // namespace gamelog::print

int main() {
  std::ios::sync_with_stdio(false);
  try {
    gamelog::print::print_job();
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
