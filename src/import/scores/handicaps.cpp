#include "import/scores/handicaps.hpp"

#include <map>
#include <set>

#include "core/text.hpp"
#include "import/cells.hpp"

namespace gamelog::scores {
namespace {

/// In golf "+2" is added and "2" taken off, so one kind says nothing of the other.
bool has_sign(const StatedHandicap& handicap) { return !whole_number(handicap.cell.text()); }

/// Whether the card's own net scores show that its handicap is added. Nothing if they do not tell.
std::optional<bool> is_added(const StatedHandicap& handicap, Sheet& sheet, WrittenMatch& match) {
  const WrittenCard& card = match.cards[handicap.card];
  const std::int64_t written = parse_signed(handicap.cell.text(), whole_number).value_or(0);
  std::optional<bool> adds;
  for (const auto& [cell, strokes, rounds] : handicap.nets) {
    if (written == 0 || rounds == 0 || card.withdrawn || is_blank(cell.text())) continue;
    const auto net = parse_signed(sheet.take(*cell.row, cell.column), whole_number);
    const std::int64_t taken_off = strokes - (rounds * written);
    const std::int64_t added = strokes + (rounds * written);
    if (net == taken_off || net == added) {
      adds = net == added;
      continue;
    }
    match.add_fault(sheet.place_of(*cell.row),
                    message("the net score of {} is given as {}, but the handicap makes it {} or {}; correct "
                            "one of them",
                            card.name, quote(cell.text()), taken_off, added));
    return false;
  }
  return adds;
}

}  // namespace

void settle_handicaps(const std::vector<StatedHandicap>& handicaps, Sheet& sheet, WrittenMatch& match) {
  std::vector<std::optional<bool>> own_ways;
  std::map<bool, std::set<bool>> ways_by_sign;
  for (const StatedHandicap& handicap : handicaps) {
    if (const auto adds = own_ways.emplace_back(is_added(handicap, sheet, match)))
      ways_by_sign[has_sign(handicap)].insert(*adds);
  }
  for (auto own_way = own_ways.begin(); const StatedHandicap& handicap : handicaps) {
    std::optional<bool> adds = *own_way++;
    const std::set<bool>& others = ways_by_sign[has_sign(handicap)];
    if (!adds && others.size() == 1) adds = *others.begin();
    std::string text(handicap.cell.text());
    if (const auto written = parse_signed(text, whole_number); written && adds)
      text = std::to_string(*adds ? -*written : *written);
    try {
      match.cards[handicap.card].profile["handicap"] = profile_text("handicap", text);
    } catch (const Error& error) {
      match.add_fault(sheet.place_of(*handicap.cell.row), error.message());
    }
  }
}

}  // namespace gamelog::scores
