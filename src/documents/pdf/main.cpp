// gamelog-pdf, which only gamelog runs. It reads JSON Lines: {"title", "paper", "cards", "sheets"}, and then
// a line for each card or for each sheet. The PDF goes to stdout. Characters that no font has go to stderr,
// after "missing: ".
#include <iostream>

#include "cards/card.hpp"
#include "core/request.hpp"
#include "core/text.hpp"
#include "documents/pdf/card_printer.hpp"
#include "documents/pdf/sheet_printer.hpp"

namespace gamelog::print {
namespace {

Request next_line() {
  std::string line;
  if (!std::getline(std::cin, line)) throw std::runtime_error("the job ends early");
  return Request::parse(line);
}

CardFace face_of(const Request& card) {
  CardFace face{card["label"].text(), card["note"].text(), {}};
  for (const Field& row : card["grid"].items()) {
    auto& cells = face.rows.emplace_back();
    for (const Field& cell : row.items()) cells.push_back(cell.integer(0, highest_number));
  }
  return face;
}

Sheet sheet_of(const Request& line) {
  Sheet sheet{line["heading"].text(), line["subheading"].text(), {}};
  for (const Field& given : line["tables"].items()) {
    RuledTable& table = sheet.tables.emplace_back(
        RuledTable{{}, {}, given["heading_rows"].integer(0), given["to_fill_in"].boolean()});
    for (const Field& width : given["thousandths"].items()) table.widths.push_back(width.integer(1) / 1000.0);
    for (const Field& row : given["rows"].items()) {
      auto& cells = table.rows.emplace_back();
      for (const Field& cell : row.items()) cells.push_back(cell.text());
    }
  }
  return sheet;
}

std::set<std::string> print_cards(const Request& job, Paper paper) {
  CardPrinter printer(paper, job["title"].text());
  for (int left = job["cards"].integer(1); left > 0; --left) {
    const Request card = next_line();
    printer.add(face_of(card), card["starts_page"].boolean());
  }
  return printer.finish();
}

std::set<std::string> print_sheets(const Request& job, Paper paper) {
  SheetPrinter printer(paper, job["title"].text());
  for (int left = job["sheets"].integer(1); left > 0; --left) printer.add(sheet_of(next_line()));
  return printer.finish();
}

void print_job() {
  const Request job = next_line();
  const Paper paper = job["paper"].text() == "letter" ? letter : a4;
  const auto missing = job["sheets"].integer(0) > 0 ? print_sheets(job, paper) : print_cards(job, paper);
  if (!missing.empty()) {
    std::cerr << "missing: "
              << join(std::vector(missing.begin(), std::next(missing.begin(), std::min<std::ptrdiff_t>(
                                                                                  std::ssize(missing), 40))),
                      " ")
              << '\n';
  }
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
