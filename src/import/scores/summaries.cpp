#include "import/scores/summaries.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "core/text.hpp"
#include "core/util.hpp"
#include "import/cells.hpp"

namespace gamelog::scores {
namespace {

enum class Summary : std::uint8_t { sum, least, greatest, average, stroke_index, other };

/// How readily a person has the label.
enum class AsName : std::uint8_t { never, hardly, sometimes, often };

struct Label {
  std::string_view keys;
  Summary summary;
  AsName as_name;
};

constexpr std::array labels{
    Label{"somma sum tot summe", Summary::sum, AsName::sometimes},
    Label{"best", Summary::least, AsName::sometimes},
    Label{"min low", Summary::least, AsName::often},
    Label{"minimum lowest bestscore bestball eclectic migliore minimo", Summary::least, AsName::hardly},
    Label{"max high massimo", Summary::greatest, AsName::often},
    Label{"maximum highest worst worstscore peggiore", Summary::greatest, AsName::hardly},
    Label{"media mean", Summary::average, AsName::sometimes},
    Label{"average averages avg averagescore fieldaverage schnitt среднее", Summary::average, AsName::hardly},
    Label{"si", Summary::stroke_index, AsName::sometimes},
    Label{"index handicap hcp hdcp", Summary::stroke_index, AsName::hardly},
    Label{"length distance lunghezza distanza metres meters metri yards feet strokeindex notes note remarks "
          "comment comments place position posizione holesplayed holesinone holename date data course out in",
          Summary::other, AsName::never},
};

std::optional<Label> label_of(std::string_view text) {
  if (text.empty()) return Label{"", Summary::sum, AsName::sometimes};
  const std::string_view without_unit = text.substr(0, text.find('('));
  const auto found =
      std::ranges::find_if(labels, [&](const Label& label) { return is_heading(without_unit, label.keys); });
  if (found == labels.end())
    return is_total(text) ? std::optional(Label{"", Summary::sum, AsName::hardly}) : std::nullopt;
  // The abbreviation is in capitals, and the name is not.
  return text == "Si" ? Label{"", Summary::stroke_index, AsName::often} : *found;
}

using Hole = std::pair<int, HoleLabel>;
using OthersScores = std::map<Hole, std::vector<int>>;

void add_scores(const ListedCard& card, int cap, OthersScores& field) {
  for (const Mark& mark : card.marks) {
    if (is_score(mark.cell.text()))
      field[{mark.round, mark.hole}].push_back(whole_number(mark.cell.text()).value_or(cap));
  }
}

/// Whether it is that number, rounded to as many decimals as it has.
bool shows(std::string_view cell, double wanted) {
  const std::string text = replace_all(cell, ",", ".");
  double value = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), value).ptr != text.data() + text.size())
    return false;
  const auto decimals = contains(text, '.') ? text.size() - text.find('.') - 1 : 0;
  return std::abs(value - wanted) <= (0.5 * std::pow(0.1, decimals)) + 1e-9;
}

double summary_of(const std::vector<int>& scores, Summary summary) {
  const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
  if (summary == Summary::least) return std::ranges::min(scores);
  if (summary == Summary::greatest) return std::ranges::max(scores);
  return summary == Summary::sum ? sum : sum / count_of(scores);
}

/// Each hole of a round has its own rank of difficulty. Nine holes may have theirs among eighteen.
bool ranks_the_holes(const std::vector<Mark>& filled) {
  std::map<int, std::set<int>> by_round;
  for (const Mark& mark : filled) {
    const int rank = whole_number(mark.cell.text()).value_or(0);
    if (rank < 1 || !by_round[mark.round].insert(rank).second) return false;
  }
  return std::ranges::all_of(by_round, [](const auto& round) {
    return count_of(round.second) >= 6 || *round.second.rbegin() == count_of(round.second);
  });
}

std::vector<Mark> filled_marks(const ListedCard& card) {
  std::vector<Mark> filled = card.marks;
  std::erase_if(filled, [](const Mark& mark) { return is_blank(mark.cell.text()); });
  return filled;
}

bool is_borne_out(const std::vector<Mark>& filled, Summary summary, const OthersScores& field) {
  if (filled.empty()) return false;
  if (summary == Summary::stroke_index) return ranks_the_holes(filled);
  return std::ranges::all_of(filled, [&](const Mark& mark) {
    const auto scores = field.find({mark.round, mark.hole});
    return scores != field.end() && shows(mark.cell.text(), summary_of(scores->second, summary));
  });
}

Phrase reason_for(Summary summary, bool is_column) {
  constexpr std::array of_rows{phrase("it holds each column's sum"), phrase("it holds each column's least"),
                               phrase("it holds each column's greatest"),
                               phrase("it holds each column's average")};
  constexpr std::array of_columns{phrase("it holds each row's sum"), phrase("it holds each row's least"),
                                  phrase("it holds each row's greatest"),
                                  phrase("it holds each row's average")};
  if (summary == Summary::stroke_index) return phrase("it ranks the holes, as a stroke index does");
  return (is_column ? of_columns : of_rows).at(static_cast<std::size_t>(summary));
}

class Judge {
 public:
  Judge(Sheet& sheet, int cap, WrittenMatch& match) : sheet_(sheet), cap_(cap), match_(match) {}

  /// Whether it is nobody's, beside these players' scores.
  bool drops(const ListedCard& card, const Label& label, const OthersScores& field) {
    const std::vector<Mark> filled = filled_marks(card);
    if (label.as_name == AsName::never) return drop(card, phrase("it is no player"));
    if (is_borne_out(filled, label.summary, field)) {
      const Phrase reason = reason_for(label.summary, card.column >= 0);
      if (!may_be_chance(filled, label, field)) return drop(card, reason);
      if (card.label.empty()) return false;
      match_.add_fault(
          sheet_.place_of(*card.rows.front()),
          message("{} could be a player, or none, since {}; give the player a fuller name, or remove it",
                  quote(card.label), reason));
      return drop(card, reason);
    }
    const bool has_scores =
        !filled.empty() && std::ranges::all_of(filled, [&](const Mark& mark) { return is_within_cap(mark); });
    return label.as_name == AsName::hardly && !has_scores &&
           drop(card, phrase("what it holds cannot be a player's scores"));
  }

 private:
  bool drop(const ListedCard& card, const Phrase& reason) {
    pass_over(sheet_, card, message(reason));
    return true;
  }

  bool is_within_cap(const Mark& mark) const {
    return is_score(mark.cell.text()) && whole_number(mark.cell.text()).value_or(cap_) <= cap_;
  }

  /// A tie with the only other player says nothing, and nor do a few holes against a common name.
  bool may_be_chance(const std::vector<Mark>& filled, const Label& label, const OthersScores& field) const {
    constexpr std::size_t enough_holes = 6;
    if (label.as_name == AsName::hardly ||
        !std::ranges::all_of(filled, [&](const Mark& mark) { return is_within_cap(mark); }))
      return false;
    const auto is_alone = [](const auto& hole) { return hole.second.size() < 2; };
    return (label.as_name == AsName::often && filled.size() < enough_holes) ||
           (label.summary != Summary::stroke_index && std::ranges::all_of(field, is_alone));
  }

  Sheet& sheet_;
  int cap_;
  WrittenMatch& match_;
};

}  // namespace

bool is_summary(std::string_view label) { return !label.empty() && label_of(label); }

void drop_summaries(std::vector<ListedCard>& cards, Sheet& sheet, int cap, WrittenMatch& match) {
  std::vector<std::pair<const ListedCard*, Label>> doubtful;
  for (const ListedCard& card : cards) {
    if (const auto label = label_of(card.label)) doubtful.emplace_back(&card, *label);
  }
  if (doubtful.empty()) return;
  OthersScores field;
  for (const ListedCard& card : cards) {
    if (!label_of(card.label)) add_scores(card, cap, field);
  }
  // The likelier names first, since a player called Max counts towards the row called "Best".
  std::ranges::stable_sort(doubtful, std::greater(), [](const auto& entry) { return entry.second.as_name; });
  Judge judge(sheet, cap, match);
  std::set<std::string> dropped;
  for (const auto& [card, label] : doubtful) {
    if (judge.drops(*card, label, field)) {
      dropped.insert(card->label);
      continue;
    }
    add_scores(*card, cap, field);
    if (label.as_name != AsName::often && !card->label.empty()) {
      match.add_note(
          sheet.place_of(*card->rows.front()),
          message("{} is read as a player, since its numbers are not those of the others summed up",
                  quote(card->label)));
    }
  }
  std::erase_if(cards, [&](const ListedCard& card) { return dropped.contains(card.label); });
}

}  // namespace gamelog::scores
