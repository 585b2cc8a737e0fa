// gamelog-pdf, which only gamelog runs. It reads JSON Lines: {"title", "paper", "cards"}, and then
// {"label", "note", "starts_page", "grid"} for each card. The PDF goes to stdout. Characters that no font has
// go to stderr, after "missing: ".
#include <csignal>
#include <iostream>

#include "cards/card.hpp"
#include "core/request.hpp"
#include "core/text.hpp"
#include "print/page_printer.hpp"

namespace gamelog::print {
namespace {

Request next_line() {
  std::string line;
  if (!std::getline(std::cin, line)) throw std::runtime_error("the list of cards ends early");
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

void print_cards() {
  const Request job = next_line();
  PagePrinter printer(job["paper"].text() == "letter" ? letter : a4, job["title"].text());
  for (int left = job["cards"].integer(1); left > 0; --left) {
    const Request card = next_line();
    printer.add(face_of(card), card["starts_page"].boolean());
  }
  if (const auto missing = printer.finish(); !missing.empty()) {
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
  std::signal(SIGPIPE, SIG_DFL);
  std::ios::sync_with_stdio(false);
  try {
    gamelog::print::print_cards();
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
