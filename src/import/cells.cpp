#include "import/cells.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/text.hpp"
#include "core/util.hpp"

namespace gamelog {

std::optional<int> whole_number(std::string_view cell) {
  if (cell.find("E+") != std::string_view::npos) {
    double value = -1;
    const bool read =
        std::from_chars(cell.data(), cell.data() + cell.size(), value).ptr == cell.data() + cell.size();
    if (read && value >= 0 && value <= 1e6 && value == std::floor(value)) return static_cast<int>(value);
  }
  if (const auto mark = cell.find_first_of(".,"); mark != std::string_view::npos) {
    const std::string_view decimals = cell.substr(mark + 1);
    if (decimals != "0" && decimals != "00") return std::nullopt;
    cell = cell.substr(0, mark);
  }
  const auto number = parse_decimal(cell);
  if (!number) return std::nullopt;
  return static_cast<int>(std::min<std::int64_t>(*number, 1'000'000'000));
}

bool is_missing_value(std::string_view cell) {
  // People are called Nan, Na and Nil.
  return is_heading(cell, "false falso none null nil nan na") && cell != "Nan" && cell != "Na" &&
         cell != "Nil";
}

bool is_blank(std::string_view cell) {
  constexpr std::array<std::string_view, 13> marks{"",  "-",  "--", ".", "..", "*", "**",
                                                   "_", "__", "·",  "•", "–",  "—"};
  if (const auto number = whole_number(cell)) return number == 0;
  return contains(marks, cell) || is_missing_value(cell);
}

std::string heading_key(std::string_view cell) {
  constexpr std::size_t longer_than_any_heading = 200;
  std::string key = replace_all(fold_case(fold_width(cell.substr(0, longer_than_any_heading))), "°", "");
  std::erase_if(key, [](char letter) { return contains(std::string_view(" \t\n_-.:#()*/"), letter); });
  return key;
}

bool is_heading(std::string_view cell, std::string_view keys) {
  if (cell.empty() || is_digits(cell)) return false;
  const std::string key = heading_key(cell);
  for (auto at = keys.find(key); !key.empty() && at != std::string_view::npos; at = keys.find(key, at + 1)) {
    const std::size_t end = at + key.size();
    if ((at == 0 || keys[at - 1] == ' ') && (end == keys.size() || keys[end] == ' ')) return true;
  }
  return false;
}

bool mentions(std::string_view cell, std::string_view keys) {
  return is_heading(cell, keys) ||
         std::ranges::any_of(words_of(cell.substr(0, 200), " _?.:"),
                             [&](std::string_view word) { return is_heading(word, keys); });
}

bool is_total(std::string_view cell) {
  return is_heading(cell, "tot sum somma summe сумма totalscore totalstrokes") ||
         mentions(cell, "total totals totale totali subtotal subtotale gesamt итого всего");
}

int column_headed(const SheetRow& row, std::string_view keys) {
  const auto found =
      std::ranges::find_if(row.cells, [&](const std::string& cell) { return is_heading(cell, keys); });
  return found == row.cells.end() ? -1 : static_cast<int>(found - row.cells.begin());
}

bool repeats_headings(const SheetRow& row, const SheetRow& headings) {
  for (int column = 0; column < std::max(count_of(row.cells), count_of(headings.cells)); ++column) {
    if (row.cell(column) != headings.cell(column)) return false;
  }
  return true;
}

}  // namespace gamelog
