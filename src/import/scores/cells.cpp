#include "import/scores/cells.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "games/minigolf/limits.hpp"
#include "import/cells.hpp"

namespace gamelog::scores {
namespace {

constexpr std::string_view digits = "0123456789";

bool is_short_mark(std::string_view text) {
  return !text.empty() && text.size() <= 2 &&
         std::ranges::all_of(text, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

}  // namespace

std::optional<int> numbered(std::string_view cell, std::string_view keys) {
  cell = trim(cell.substr(0, cell.find('(')));
  if (const auto number = whole_number(cell)) return number;
  const std::string key = heading_key(cell);
  const auto first = key.find_first_of(digits);
  if (first == std::string::npos || (first == 0 && !cell.starts_with('#'))) return std::nullopt;
  if (first > 0 && !is_heading(key.substr(0, first), keys)) return std::nullopt;
  return whole_number(key.substr(first, key.find_first_not_of(digits, first) - first));
}

std::string HoleLabel::text() const { return (number ? std::to_string(*number) : "") + capitalised(letters); }

std::optional<HoleLabel> hole_label(std::string_view cell) {
  if (const auto number = whole_number(cell)) return HoleLabel{number};
  const std::string text = fold_case(fold_width(cell.substr(0, std::min<std::size_t>(cell.find('('), 200))));
  const std::vector<std::string_view> words = words_of(text, " _-.#\n");
  if (words.empty()) return std::nullopt;
  const std::string_view last = words.back();
  if (is_heading(last, "par putts putt length distance time ob penalty penalties")) return std::nullopt;
  // Without a digit before them, these are the whole word.
  const std::string_view letters = last.substr(last.find_last_of(digits) + 1);
  const bool has_letters = letters.size() < last.size() && is_short_mark(letters);
  if (const auto number = numbered(cell, hole_headings))
    return HoleLabel{number, std::string(has_letters ? letters : "")};
  const auto number = whole_number(last.substr(0, last.size() - letters.size()));
  if (words.size() == 1 && number && letters.size() == 1 && has_letters)
    return HoleLabel{number, std::string(letters)};
  if (words.size() == 2 && words[0].size() > 1 && is_heading(words[0], hole_headings) && last.size() == 1 &&
      is_short_mark(last))
    return HoleLabel{std::nullopt, std::string(last)};
  return std::nullopt;
}

// The last of these is Cyrillic.
bool is_pick_up(std::string_view cell) { return is_heading(cell, "x × х"); }

bool is_score(std::string_view cell) {
  const auto strokes = whole_number(cell);
  return strokes ? *strokes > 0 && !limits::cap.passed_by(*strokes) : is_pick_up(cell);
}

bool is_score_or_blank(std::string_view cell) { return is_score(cell) || is_blank(cell); }

bool is_withdrawal(std::string_view cell) {
  return is_heading(cell,
                    "wd dnf dns dnp nr ret retired rit ritirato ritirata withdrawn withdrew didnotfinish") ||
         is_disqualification(cell);
}

bool is_disqualification(std::string_view cell) {
  return is_heading(cell, "dq dsq sq disq disqualified squalificato squalificata");
}

bool heads_net(std::string_view heading) {
  return is_heading(heading, "net nett netto neto нетто netscore netstrokes nettotal totalnet totalenetto");
}

bool is_par(std::string_view label) { return is_heading(label, "par pars coursepar holepar пар"); }

bool heads_a_result(std::string_view heading) {
  if (mentions(heading, "adjustment starting start")) return false;
  return is_total(heading) || heading == "+/-" || heading == "±" ||
         is_heading(heading, "topar holesplayed holesinone out in") ||
         mentions(heading,
                  "position pos place rank posizione posto platz место status result stato esito "
                  "relative score net winner");
}

}  // namespace gamelog::scores
