#include "import/scores/summaries.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/limits.hpp"
#include "import/cells.hpp"

namespace gamelog::scores {
namespace {

enum class Summary : std::uint8_t { sum, least, greatest, average, aces, stroke_index, other };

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
    Label{"minimum lowest bestscore bestball eclectic record courserecord migliore minimo", Summary::least,
          AsName::hardly},
    Label{"max high massimo", Summary::greatest, AsName::often},
    Label{"maximum highest worst worstscore peggiore", Summary::greatest, AsName::hardly},
    Label{"media mean", Summary::average, AsName::sometimes},
    Label{"average averages avg averagescore fieldaverage schnitt среднее", Summary::average, AsName::hardly},
    Label{"aces", Summary::aces, AsName::hardly},
    Label{"si", Summary::stroke_index, AsName::sometimes},
    Label{"index handicap hcp hdcp", Summary::stroke_index, AsName::hardly},
    Label{"data note place out in", Summary::other, AsName::hardly},
    Label{
        "length distance lunghezza distanza metres meters metri yards feet strokeindex notes remarks comment "
        "comments position posizione holesplayed holesinone holename date course diff difference putts "
        "penalty "
        "penalties stddev median winner",
        Summary::other, AsName::never},
};

std::optional<Label> label_of(std::string_view text) {
  if (text.empty()) return Label{"", Summary::sum, AsName::sometimes};
  const std::string_view without_unit = text.substr(0, text.find('('));
  const auto found =
      std::ranges::find_if(labels, [&](const Label& label) { return is_heading(without_unit, label.keys); });
  if (found == labels.end()) {
    if (is_total(text)) return Label{"", Summary::sum, AsName::hardly};
    // "Best W" or "Average juniors".
    const std::string_view first_word = text.substr(0, text.find(' '));
    return first_word != text && is_heading(first_word, "best average") ? label_of(first_word) : std::nullopt;
  }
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
  if (summary == Summary::aces) return static_cast<double>(std::ranges::count(scores, 1));
  return summary == Summary::sum ? sum : sum / count_of(scores);
}

/// Each hole of a round has its own rank of difficulty. Nine holes may have theirs among eighteen.
bool ranks_the_holes(const std::vector<Mark>& filled, const Label& label) {
  std::map<int, std::set<int>> by_round;
  for (const Mark& mark : filled) {
    const int rank = whole_number(mark.cell.text()).value_or(0);
    if (rank < 1 || !by_round[mark.round].insert(rank).second) return false;
  }
  return std::ranges::all_of(by_round, [&](const auto& round) {
    return label.as_name == AsName::hardly || count_of(round.second) >= 6 ||
           *round.second.rbegin() == count_of(round.second);
  });
}

std::vector<Mark> filled_marks(const ListedCard& card) {
  std::vector<Mark> filled = card.marks;
  std::erase_if(filled, [](const Mark& mark) { return is_blank(mark.cell.text()); });
  return filled;
}

bool matches_the_scores(const std::vector<Mark>& filled, const Label& label, const OthersScores& field) {
  if (filled.empty() || label.summary == Summary::other) return false;
  if (label.summary == Summary::stroke_index) return ranks_the_holes(filled, label);
  return std::ranges::all_of(filled, [&](const Mark& mark) {
    const auto scores = field.find({mark.round, mark.hole});
    return scores != field.end() && shows(mark.cell.text(), summary_of(scores->second, label.summary));
  });
}

bool is_running_total(const std::vector<Mark>& filled, const OthersScores& field) {
  int sum = 0;
  return !filled.empty() && std::ranges::all_of(filled, [&](const Mark& mark) {
    const auto scores = field.find({mark.round, mark.hole});
    return scores != field.end() && whole_number(mark.cell.text()) == (sum += scores->second.back());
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
  if (summary == Summary::aces) return phrase("it counts the holes in one");
  return (is_column ? of_columns : of_rows).at(static_cast<std::size_t>(summary));
}

class Judge {
 public:
  Judge(const std::vector<ListedCard>& cards, Sheet& sheet, int cap, WrittenMatch& match)
      : cards_(cards), sheet_(sheet), cap_(cap), match_(match) {
    for (const ListedCard& card : cards) {
      labels_.push_back(label_of(card.label));
      is_player_.push_back(!labels_.back() && !is_column_of_words(card));
    }
  }

  /// For each card.
  std::vector<bool> players() && {
    std::vector<std::size_t> doubtful;
    for (std::size_t at = 0; at < cards_.size(); ++at) {
      if (labels_[at]) doubtful.push_back(at);
      if (!labels_[at] && !is_player_[at])
        pass_over(sheet_, cards_[at], message("it holds words, and no scores"));
    }
    limits::golfers.enforce(doubtful.size());
    // The likelier names first, since a player called Max counts towards the row called "Best".
    std::ranges::stable_sort(doubtful, std::greater(), [&](std::size_t at) { return labels_[at]->as_name; });
    for (const std::size_t at : doubtful) {
      const std::optional<Phrase> reason = why_not_a_player(at);
      if (reason) pass_over(sheet_, cards_[at], message(*reason));
      is_player_[at] = !reason;
      if (reason || labels_[at]->as_name == AsName::often || cards_[at].label.empty()) continue;
      match_.add_note(
          place_of(at),
          message("{} is read as a player, since its numbers are not those of the others summed up",
                  quote(cards_[at].label)));
    }
    return std::move(is_player_);
  }

 private:
  /// Such as the holes' names.
  static bool is_column_of_words(const ListedCard& card) {
    const std::vector<Mark> filled = card.column >= 0 ? filled_marks(card) : std::vector<Mark>();
    return filled.size() > 1 && std::ranges::none_of(filled, [](const Mark& mark) {
             return is_score(mark.cell.text()) || is_withdrawal(mark.cell.text());
           });
  }

  RowPlace place_of(std::size_t at) const { return sheet_.place_of(*cards_[at].rows.front()); }

  OthersScores scores_of(const std::function<bool(std::size_t)>& belongs) const {
    OthersScores field;
    for (std::size_t at = 0; at < cards_.size(); ++at) {
      if (is_player_[at] && belongs(at)) add_scores(cards_[at], cap_, field);
    }
    return field;
  }

  /// Those right before it, as far as the last card that is nobody's.
  OthersScores scores_of_block(std::size_t own) const {
    std::size_t first = own;
    while (first > 0 && is_player_[first - 1]) --first;
    return scores_of([&](std::size_t at) { return at >= first && at < own; });
  }

  /// Those of the class or the team that its label ends in.
  OthersScores scores_of_group(std::size_t own) const {
    const std::string label = fold_case(cards_[own].label);
    const auto is_named = [&](const auto& fact) {
      return label.ends_with(' ' + fold_case(fact.second.text()));
    };
    return scores_of([&](std::size_t at) { return std::ranges::any_of(cards_[at].profile, is_named); });
  }

  bool stands_among_players(std::size_t own) const {
    const auto place = is_player_.begin() + static_cast<std::ptrdiff_t>(own);
    return std::find(is_player_.begin(), place, true) != place &&
           std::find(place, is_player_.end(), true) != is_player_.end();
  }

  std::optional<Phrase> why_not_a_player(std::size_t at) {
    const ListedCard& card = cards_[at];
    const Label& label = *labels_[at];
    if (label.as_name == AsName::never) return phrase("it is no player");
    if (label.as_name == AsName::often && stands_among_players(at)) return std::nullopt;
    const std::vector<Mark> filled = filled_marks(card);
    const bool could_be_scores = !filled.empty() && std::ranges::all_of(filled, [&](const Mark& mark) {
      return is_score(mark.cell.text()) && whole_number(mark.cell.text()).value_or(cap_) <= cap_;
    });
    const OthersScores all = scores_of([](std::size_t) { return true; });
    if (matches_the_scores(filled, label, all)) {
      const Phrase reason = reason_for(label.summary, card.column >= 0);
      if (!could_be_scores || !may_be_chance(filled, label, all)) return reason;
      if (card.label.empty()) return std::nullopt;
      match_.add_fault(
          place_of(at),
          message("{} could be a player, or none, since {}; give the player a fuller name, or remove it",
                  quote(card.label), reason));
      return reason;
    }
    if (label.summary != Summary::stroke_index && matches_the_scores(filled, label, scores_of_group(at)))
      return phrase("it sums up some of the players");
    if (label.as_name != AsName::hardly) return std::nullopt;
    const OthersScores block = scores_of_block(at);
    if (matches_the_scores(filled, label, block)) return phrase("it sums up some of the players");
    if (label.summary == Summary::sum && is_running_total(filled, block))
      return phrase("it is a running total");
    return could_be_scores ? std::nullopt
                           : std::optional(phrase("what it holds cannot be a player's scores"));
  }

  /// A tie with the only other player says nothing, and nor do a few holes against a common name.
  static bool may_be_chance(const std::vector<Mark>& filled, const Label& label, const OthersScores& field) {
    constexpr std::size_t enough_holes = 6;
    if (label.as_name == AsName::hardly) return false;
    const auto is_alone = [](const auto& hole) { return hole.second.size() < 2; };
    return (label.as_name == AsName::often && filled.size() < enough_holes) ||
           (label.summary != Summary::stroke_index && std::ranges::all_of(field, is_alone));
  }

  const std::vector<ListedCard>& cards_;
  Sheet& sheet_;
  int cap_;
  WrittenMatch& match_;
  /// By card.
  std::vector<std::optional<Label>> labels_;
  std::vector<bool> is_player_;
};

}  // namespace

bool is_summary(std::string_view label) { return !label.empty() && label_of(label); }

void drop_summaries(std::vector<ListedCard>& cards, Sheet& sheet, int cap, WrittenMatch& match) {
  const std::vector<bool> is_player = Judge(cards, sheet, cap, match).players();
  std::vector<ListedCard> players;
  for (std::size_t at = 0; at < cards.size(); ++at) {
    if (is_player[at]) players.push_back(std::move(cards[at]));
  }
  cards = std::move(players);
}

}  // namespace gamelog::scores
