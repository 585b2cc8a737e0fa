#include "games/minigolf/limits.hpp"
#include "import/scores/steps.hpp"

namespace gamelog::scores {
namespace {

struct ListedHoles {
  /// As they first occur.
  std::vector<HoleLabel> in_order{};
  std::set<HoleLabel> played{};
  /// Whether some card has a cell for each.
  bool is_whole_course = false;
};

ListedHoles holes_of(const std::vector<ListedCard>& cards) {
  ListedHoles holes;
  std::set<HoleLabel> seen;
  std::size_t most_on_a_card = 0;
  for (const ListedCard& card : cards) {
    for (const CellAt& mark : card.marks) {
      if (seen.insert(mark.hole).second) holes.in_order.push_back(mark.hole);
      if (!is_blank(mark.text())) holes.played.insert(mark.hole);
    }
    // Far more than any padding.
    if (seen.size() > 10 * limits::holes.most) limits::holes.enforce(seen.size());
    most_on_a_card = std::max(most_on_a_card, card.marks.size());
  }
  holes.is_whole_course = most_on_a_card >= seen.size();
  return holes;
}

/// A gap in the numbers is a closed hole, unless play is under way or the holes are given.
std::vector<HoleLabel> in_order_of_play(const ListedHoles& listed, const Par& par, const Reading& reading) {
  std::map<int, HoleLabel> by_number;
  for (const HoleLabel& hole : listed.in_order) {
    if (!hole.number || !by_number.emplace(*hole.number, hole).second) return listed.in_order;
  }
  if (by_number.empty()) return {};
  for (const auto& [hole, strokes] : par) {
    if (hole.number) by_number.emplace(*hole.number, hole);
  }
  const int highest = by_number.rbegin()->first;
  if (!listed.is_whole_course || (reading.is_one_match && reading.holes >= highest)) {
    limits::holes.enforce(highest);
    for (int number = 1; number < highest; ++number) by_number.emplace(number, HoleLabel{number});
  }
  std::vector<HoleLabel> holes;
  for (const auto& [number, hole] : by_number) holes.push_back(hole);
  return holes;
}

/// Empty unless they are rising numbers that a match can have.
std::vector<int> own_numbers(const std::vector<HoleLabel>& holes) {
  std::vector<int> numbers;
  for (const HoleLabel& hole : holes) {
    const int number = hole.letters.empty() ? hole.number.value_or(0) : 0;
    if (number <= (numbers.empty() ? 0 : numbers.back()) || limits::holes.passed_by(number)) return {};
    numbers.push_back(number);
  }
  return numbers;
}

Message labels_text(const std::vector<HoleLabel>& holes) {
  std::vector<std::string> labels;
  for (const HoleLabel& hole : holes) labels.push_back(hole.text());
  return some_of(labels);
}

}  // namespace

std::map<HoleLabel, int> number_holes(const std::vector<ListedCard>& cards, const Par& par,
                                      const Reading& reading, WrittenMatch& match) {
  const ListedHoles listed = holes_of(cards);
  std::vector<HoleLabel> holes = in_order_of_play(listed, par, reading);
  const auto is_open = [&](const HoleLabel& hole) {
    return listed.played.contains(hole) || par.contains(hole);
  };
  const bool is_told = reading.is_one_match && reading.holes >= count_of(holes);
  if (!par.empty() && listed.is_whole_course && !is_told) {
    // Those at the end are padding, and are trimmed as that.
    const auto end = std::find_if(holes.rbegin(), holes.rend(), is_open).base();
    const auto closed = std::stable_partition(holes.begin(), end, is_open);
    if (closed != end) {
      match.add_note(match.place, passed_over(plural("hole {1}", "the holes {1}", end - closed,
                                                     labels_text({closed, end})),
                                              phrase("there is neither a par nor a score")));
    }
    holes.erase(closed, end);
  }
  std::map<HoleLabel, int> order;
  for (const HoleLabel& hole : holes) {
    order[hole] = ++match.holes;
    if (!par.empty()) match.par.push_back(par.contains(hole) ? par.at(hole) : 0);
  }
  // What follows the last open hole is trimmed, and needs no word.
  auto end = holes.end();
  while (!par.empty() && end != holes.begin() && !is_open(*(end - 1))) --end;
  match.hole_numbers = own_numbers({holes.begin(), end});
  if (match.hole_numbers.empty() && !holes.empty())
    match.add_note(match.place,
                   message("the holes {} are numbered 1 to {}", labels_text(holes), match.holes));
  while (!match.hole_numbers.empty() && count_of(match.hole_numbers) < match.holes)
    match.hole_numbers.push_back(match.hole_numbers.back() + 1);
  return order;
}

std::map<int, int> number_rounds(const std::vector<ListedCard>& cards, const Reading& reading,
                                 WrittenMatch& match) {
  std::map<int, int> numbers;
  for (const ListedCard& card : cards) {
    for (const CellAt& mark : card.marks) numbers[mark.round.value_or(1)] = mark.round.value_or(1);
  }
  match.rounds = numbers.empty() ? 1 : numbers.rbegin()->first;
  if (reading.is_one_match || match.rounds == std::max(count_of(numbers), 1)) return numbers;
  match.rounds = 0;
  for (auto& [written, number] : numbers) {
    number = ++match.rounds;
    if (number != written)
      match.add_note(match.place, message("round {} is this match's round {}", written, number));
  }
  return numbers;
}

}  // namespace gamelog::scores
