#include <charconv>
#include <cmath>
#include <numeric>

#include "games/minigolf/limits.hpp"
#include "import/scores/steps.hpp"

namespace gamelog::scores {
namespace {

enum class Summary : std::uint8_t { sum, least, greatest, average, aces, stroke_index, other };

/// How readily a person has the label.
enum class AsName : std::uint8_t { never, hardly, sometimes, often };

struct Label {
  Phrase kind;
  Summary summary;
  AsName as_name;
};

constexpr std::array labels{
    Label{words::sum, Summary::sum, AsName::sometimes},
    Label{words::best, Summary::least, AsName::sometimes},
    Label{words::least_or_a_name, Summary::least, AsName::often},
    Label{words::least, Summary::least, AsName::hardly},
    Label{words::greatest_or_a_name, Summary::greatest, AsName::often},
    Label{words::greatest, Summary::greatest, AsName::hardly},
    Label{words::average_or_a_name, Summary::average, AsName::sometimes},
    Label{words::average, Summary::average, AsName::hardly},
    Label{words::aces, Summary::aces, AsName::hardly},
    Label{words::stroke_index_or_a_name, Summary::stroke_index, AsName::sometimes},
    Label{words::stroke_index, Summary::stroke_index, AsName::hardly},
    Label{words::hardly_a_name, Summary::other, AsName::hardly},
    Label{words::no_name, Summary::other, AsName::never},
};

std::optional<Label> label_of(std::string_view text) {
  if (text.empty()) return Label{{}, Summary::sum, AsName::sometimes};
  const std::string_view without_unit = text.substr(0, text.find('('));
  const auto found =
      std::ranges::find_if(labels, [&](const Label& label) { return is_one_of(without_unit, label.kind); });
  if (found == labels.end()) {
    if (is_total(text)) return Label{{}, Summary::sum, AsName::hardly};
    // "Best W" or "Average juniors".
    const std::string_view first_word = text.substr(0, text.find(' '));
    return first_word != text && (is_one_of(first_word, words::best) || is_one_of(first_word, words::average))
               ? label_of(first_word)
               : std::nullopt;
  }
  // The abbreviation is in capitals, and the name is not.
  return text == "Si" ? Label{{}, Summary::stroke_index, AsName::often} : *found;
}

using Hole = std::pair<std::optional<int>, HoleLabel>;
using OthersScores = std::map<Hole, std::vector<int>>;

void add_scores(const ListedCard& card, int cap, OthersScores& field) {
  for (const CellAt& mark : card.marks) {
    if (is_score(mark.text()))
      field[{mark.round, mark.hole}].push_back(whole_number(mark.text()).value_or(cap));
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
bool ranks_the_holes(const std::vector<CellAt>& filled, const Label& label) {
  std::map<std::optional<int>, std::set<int>> by_round;
  for (const CellAt& mark : filled) {
    const int rank = whole_number(mark.text()).value_or(0);
    if (rank < 1 || !by_round[mark.round].insert(rank).second) return false;
  }
  return std::ranges::all_of(by_round, [&](const auto& round) {
    return label.as_name == AsName::hardly || count_of(round.second) >= 6 ||
           *round.second.rbegin() == count_of(round.second);
  });
}

std::vector<CellAt> filled_marks(const ListedCard& card) {
  std::vector<CellAt> filled = card.marks;
  std::erase_if(filled, [](const CellAt& mark) { return is_blank(mark.text()); });
  return filled;
}

bool matches_the_scores(const std::vector<CellAt>& filled, const Label& label, const OthersScores& field) {
  if (filled.empty() || label.summary == Summary::other) return false;
  if (label.summary == Summary::stroke_index) return ranks_the_holes(filled, label);
  return std::ranges::all_of(filled, [&](const CellAt& mark) {
    const auto scores = field.find({mark.round, mark.hole});
    return scores != field.end() && shows(mark.text(), summary_of(scores->second, label.summary));
  });
}

bool is_running_total(const std::vector<CellAt>& filled, const OthersScores& field) {
  int sum = 0;
  return !filled.empty() && std::ranges::all_of(filled, [&](const CellAt& mark) {
    const auto scores = field.find({mark.round, mark.hole});
    return scores != field.end() && whole_number(mark.text()) == (sum += scores->second.back());
  });
}

/// What the card is of the others on every hole, whatever its label.
std::optional<Summary> summary_in(const ListedCard& card, const OthersScores& field) {
  const std::vector<CellAt> filled = filled_marks(card);
  if (card.is_kept || card.label.empty() || filled.size() < field.size()) return std::nullopt;
  for (const Summary summary : {Summary::sum, Summary::least, Summary::average, Summary::greatest}) {
    // Many a player has the rounded average on each hole.
    const auto is_exact = [&](const CellAt& mark) {
      return !is_number(mark.text()) ||
             std::fmod(summary_of(field.at({mark.round, mark.hole}), summary), 1) == 0;
    };
    if (matches_the_scores(filled, {{}, summary, AsName::often}, field) &&
        std::ranges::all_of(filled, is_exact))
      return summary;
  }
  return std::nullopt;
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
      labels_.push_back(card.is_kept ? std::nullopt : label_of(card.label));
      is_player_.push_back(!labels_.back());
    }
  }

  /// For each card.
  std::vector<bool> players() && {
    std::vector<std::size_t> doubtful;
    for (std::size_t at = 0; at < cards_.size(); ++at) {
      if (labels_[at]) doubtful.push_back(at);
    }
    limits::golfers.enforce(doubtful.size());
    // The likelier names first, since a player called Max counts towards the row called "Best".
    std::ranges::stable_sort(doubtful, std::greater(), [&](std::size_t at) { return labels_[at]->as_name; });
    for (const std::size_t at : doubtful) {
      const std::optional<Phrase> reason = why_not_a_player(at);
      if (reason) pass_over(cards_[at], message(*reason));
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
  void pass_over(const ListedCard& card, const Message& reason) {
    if (card.column >= 0) sheet_.pass_over_column(card.column, reason);
    for (const SheetRow* row : card.column >= 0 ? GameRows() : card.rows) sheet_.pass_over(*row, reason);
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
    return scores_of([&](std::size_t at) { return std::ranges::any_of(cards_[at].facts, is_named); });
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
    const std::vector<CellAt> filled = filled_marks(card);
    const bool could_be_scores = !filled.empty() && std::ranges::all_of(filled, [&](const CellAt& mark) {
      return is_score(mark.text()) && whole_number(mark.text()).value_or(cap_) <= cap_;
    });
    const OthersScores all = scores_of([](std::size_t) { return true; });
    if (matches_the_scores(filled, label, all)) {
      const Phrase reason = reason_for(label.summary, card.column >= 0);
      if (!could_be_scores || !may_be_chance(filled, label, all)) return reason;
      if (card.label.empty()) return std::nullopt;
      ask_if_a_player(sheet_, card, reason, match_);
      return reason;
    }
    if (label.summary != Summary::stroke_index && matches_the_scores(filled, label, scores_of_group(at)))
      return phrase("it sums up some of the players");
    if (label.summary == Summary::least && label.as_name != AsName::often && sheet_.has_rows_left_out) {
      constexpr Phrase reason = phrase("it may count a row that is left out");
      ask_if_a_player(sheet_, card, reason, match_);
      return reason;
    }
    if (label.as_name != AsName::hardly) return std::nullopt;
    const OthersScores block = scores_of_block(at);
    if (matches_the_scores(filled, label, block)) return phrase("it sums up some of the players");
    if (label.summary == Summary::sum && is_running_total(filled, block))
      return phrase("it is a running total");
    return could_be_scores ? std::nullopt
                           : std::optional(phrase("what it holds cannot be a player's scores"));
  }

  /// A tie with the only other player says nothing, and nor do a few holes against a common name.
  static bool may_be_chance(const std::vector<CellAt>& filled, const Label& label,
                            const OthersScores& field) {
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

/// Those of the first or last `count` cards that sum up the rest, up to the first that does not.
std::vector<Suspect> suspects_at_edge(std::span<const ListedCard> all, std::size_t count, bool is_at_end,
                                      int cap) {
  const auto others = is_at_end ? all.first(all.size() - count) : all.subspan(count);
  OthersScores field;
  for (const ListedCard& other : others) add_scores(other, cap, field);
  std::vector<Suspect> found;
  for (const ListedCard& card : is_at_end ? all.last(count) : all.first(count)) {
    const std::optional<Summary> summary = summary_in(card, field);
    if (!summary || (count == 1 && summary == Summary::greatest)) break;
    const auto is_equal = [&](const ListedCard& other) {
      return &other != &card && std::ranges::equal(card.marks, other.marks, {}, &CellAt::text, &CellAt::text);
    };
    found.push_back({card, reason_for(*summary, card.column >= 0),
                     others.size() >= 3 && field.size() >= 4 && std::ranges::none_of(all, is_equal)});
  }
  return found;
}

}  // namespace

bool is_summary(std::string_view label) { return !label.empty() && label_of(label); }

void drop_summaries(const ScoreTable& table, std::vector<ListedCard>& cards, WrittenMatch& match) {
  const std::vector<bool> is_player = Judge(cards, table.sheet, table.cap(), match).players();
  std::vector<ListedCard> players;
  for (std::size_t at = 0; at < cards.size(); ++at) {
    if (is_player[at]) players.push_back(std::move(cards[at]));
  }
  cards = std::move(players);
}

std::vector<Suspect> suspects_among(const std::vector<ListedCard>& cards, int cap) {
  std::vector<Suspect> suspects;
  const std::span all(cards);
  for (const bool is_at_end : {false, true}) {
    // Two or three such rows would hide each other.
    for (std::size_t count = std::min<std::size_t>(3, all.size() > 3 ? all.size() - 3 : all.size() / 2);
         count > 0; --count) {
      std::vector<Suspect> found = suspects_at_edge(all, count, is_at_end, cap);
      if (found.size() < count || (count > 1 && std::ranges::none_of(found, &Suspect::is_striking))) continue;
      std::ranges::move(found, std::back_inserter(suspects));
      break;
    }
  }
  return suspects;
}

void ask_if_a_player(Sheet& sheet, const ListedCard& card, const Phrase& why_not, WrittenMatch& match) {
  match.ask(sheet.place_of(*card.rows.front()),
            message("{} could be a player, or none, since {}", quote(card.label), why_not) +
                (card.column >= 0 ? sheet.ask_about(card.column, Holds::name, Holds::ignored)
                                  : sheet.ask_about(card.rows)));
}

}  // namespace gamelog::scores
