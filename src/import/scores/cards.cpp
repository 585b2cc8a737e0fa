#include <numeric>

#include "import/scores/steps.hpp"

namespace gamelog::scores {
namespace {

void read_par(const ListedCard& card, Sheet& sheet, Par& par, WrittenMatch& match) {
  int sum = 0;
  for (const CellAt& cell : card.marks) {
    const std::string_view text = sheet.take(*cell.row, cell.column);
    if (is_blank(text)) continue;
    if (par.empty()) match.par_place = sheet.place_of(*cell.row);
    const int strokes = is_score(text) ? whole_number(text).value_or(0) : 0;
    sum += strokes;
    if (strokes == 0) {
      sheet.pass_over(*cell.row, cell.column, message("it is not a par"));
    } else if (const int first = par.emplace(cell.hole, strokes).first->second; first != strokes) {
      sheet.pass_over(*cell.row, cell.column,
                      message("hole {} has the par {} already", cell.hole.text(), first));
    }
  }
  const int one_round = std::accumulate(par.begin(), par.end(), 0,
                                        [](int so_far, const auto& hole) { return so_far + hole.second; });
  for (const auto& [role, cell] : card.facts) {
    const auto total = whole_number(cell.text());
    if (role == Holds::total && (total == sum || total == one_round)) sheet.take(*cell.row, cell.column);
  }
}

/// gamelog takes a handicap off the total. Some apps add it, and only a net score shows which.
struct StatedHandicap {
  CellAt cell;
  std::optional<bool> is_added{};

  /// In golf "+2" is added and "2" taken off, so one kind says nothing of the other.
  bool has_sign() const { return !is_number(cell.text()); }
};

class CardReader {
 public:
  CardReader(const std::vector<ListedCard>& cards, const Par& par, Sheet& sheet, const Reading& reading,
             WrittenMatch& match)
      : sheet_(sheet),
        reading_(reading),
        match_(match),
        holes_(match.has_only_totals ? std::map<HoleLabel, int>() : number_holes(cards, par, reading, match)),
        rounds_(number_rounds(cards, reading, match)) {}

  void read(const ListedCard& listed) {
    const SheetRow& first_row = *listed.rows.front();
    WrittenCard card{.name = {}, .exit = listed.exit};
    try {
      card.name = name_from_cell(listed.label);
    } catch (const Error& error) {
      if (error.code() == Code::over_limit && reading_.is_one_match) throw;
      for (const SheetRow* row : listed.rows) sheet_.take_row(*row);
      match_.add_fault(sheet_.place_of(first_row), error.message());
      return;
    }
    if (!names_.insert(loosely(card.name)).second) {
      match_.add_fault(
          sheet_.place_of(first_row),
          message("the name {} is given twice; add a surname or a number to one", quote(card.name)));
      return;
    }
    const std::size_t earlier_faults = match_.faults.size();
    read_scores(listed, card);
    const bool is_sound = match_.faults.size() == earlier_faults;
    for (const auto& [role, cell] : listed.facts) {
      if (role == Holds::total) read_total(cell, card, is_only_score(cell, card));
      if (role == Holds::handicap) read_handicap(cell, card);
      if (role == Holds::player_class || role == Holds::team) read_profile(role, cell, card);
    }
    // A sum of some of the scores would only give a second fault.
    if (!is_sound) card.totals.clear();
    std::ranges::stable_partition(card.totals, &WrittenTotal::stands_alone);
    for (const auto& [role, cell] : listed.facts) {
      if (role == Holds::net && is_sound && !card.exit) read_net(cell, card);
    }
    if (card.scores.empty() && card.totals.empty() && !card.exit)
      match_.add_note(sheet_.place_of(first_row),
                      message("{} is read as a player, but has no score", quote(card.name)));
    match_.cards.push_back(std::move(card));
  }

  /// A card without a net score is read like those whose handicaps are written the same way.
  void settle_handicaps() {
    std::map<bool, std::set<bool>> ways_by_sign;
    for (const auto& [card, handicap] : handicaps_) {
      if (handicap.is_added) ways_by_sign[handicap.has_sign()].insert(*handicap.is_added);
    }
    for (const auto& [card, handicap] : handicaps_) {
      const std::set<bool>& others = ways_by_sign[handicap.has_sign()];
      const auto adds = !handicap.is_added && others.size() == 1 ? *others.begin() : handicap.is_added;
      std::string text(handicap.cell.text());
      if (const auto written = parse_signed(text, whole_number); written && adds)
        text = std::to_string(*adds ? -*written : *written);
      try {
        match_.cards[card].profile["handicap"] = profile_text(Holds::handicap, text);
      } catch (const Error& error) {
        fault_at(handicap.cell, error.message());
      }
    }
  }

 private:
  void fault_at(const CellAt& cell, const Message& cause) {
    match_.add_fault(sheet_.place_of(*cell.row), cause);
  }

  std::optional<int> round_of(const CellAt& stated) const {
    return stated.round && rounds_.contains(*stated.round) ? rounds_.at(*stated.round) : stated.round;
  }

  Message second_time(const std::string& name, const HoleLabel& hole) const {
    return (match_.has_only_totals ? message("{} has a second total for one round", name)
                                   : message("{} has hole {} a second time", name, hole.text())) +
           message("remove one, or tell them apart with a 'Round' column or a fuller name") +
           (reading_.is_one_match ? tip("several games need a 'Game' column, and {}", import_command)
                                  : message("several games need a 'Game' column"));
  }

  void read_scores(const ListedCard& listed, WrittenCard& card) {
    std::set<std::pair<std::optional<int>, HoleLabel>> filled;
    const SheetRow* repeated = nullptr;
    for (const CellAt& cell : listed.marks) {
      const std::string_view text = sheet_.take(*cell.row, cell.column);
      if (!filled.emplace(cell.round, cell.hole).second) {
        if (std::exchange(repeated, cell.row) != cell.row) fault_at(cell, second_time(card.name, cell.hole));
      } else if (is_withdrawal(text)) {
        add_exit(card.exit, exit_in(text));
      } else if (match_.has_only_totals) {
        read_total(cell, card, true);
      } else if (is_word(text)) {
        fault_at(cell,
                 message("{} is not a score ({}, hole {}); write the strokes, x for a pick-up, or nothing",
                         quote(text), card.name, cell.hole.text()));
      } else if (!is_blank(text)) {
        card.scores.push_back({rounds_.at(cell.round.value_or(1)), holes_.at(cell.hole), whole_number(text),
                               sheet_.place_of(*cell.row)});
      }
    }
  }

  int strokes_of(const WrittenCard& card, std::optional<int> round) const {
    std::int64_t sum = 0;
    for (const WrittenScore& score : card.scores)
      sum += !round || score.round == round ? score.strokes.value_or(reading_.cap) : 0;
    for (const WrittenTotal& total : card.totals)
      sum += total.stands_alone && (!round || total.round == round) ? total.total : 0;
    return static_cast<int>(std::min<std::int64_t>(sum, Field::any_int));
  }

  /// A card among others that have holes may have just the total of a round.
  bool is_only_score(const CellAt& cell, const WrittenCard& card) const {
    const auto round = match_.rounds == 1 ? 1 : round_of(cell);
    // Some apps write 999 for one who withdrew.
    const bool could_be = !card.exit || whole_number(cell.text()) <= match_.holes * reading_.cap;
    return !match_.has_only_totals && round && round <= match_.rounds && could_be &&
           strokes_of(card, round) == 0;
  }

  void read_total(const CellAt& cell, WrittenCard& card, bool stands_alone) {
    const std::string_view text = sheet_.take(*cell.row, cell.column);
    if (is_blank(text) || is_withdrawal(text)) return;
    const auto total = whole_number(text);
    if (total && stands_alone) {
      card.totals.push_back(
          {match_.rounds == 1 ? 1 : round_of(cell), *total, sheet_.place_of(*cell.row), true});
    } else if (card.exit && total != strokes_of(card, round_of(cell))) {
      sheet_.pass_over(*cell.row, cell.column, message("{} withdrew, and has no such total", card.name));
    } else if (total) {
      card.totals.push_back({round_of(cell), *total, sheet_.place_of(*cell.row)});
    } else {
      fault_at(cell,
               message("{} is not a total ({}); write a whole number, or nothing", quote(text), card.name));
    }
  }

  void read_profile(Holds role, const CellAt& cell, WrittenCard& card) {
    try {
      const std::string text = profile_text(role, sheet_.take(*cell.row, cell.column));
      if (text.empty()) return;
      const std::string& first = card.profile.emplace(name_in(column_role_names, role), text).first->second;
      if (fold_case(first) != fold_case(text))
        sheet_.pass_over(*cell.row, cell.column, message("{} has {} already", card.name, quote(first)));
    } catch (const Error& error) {
      fault_at(cell, error.message());
    }
  }

  void read_handicap(const CellAt& cell, const WrittenCard& card) {
    const std::string_view text = sheet_.take(*cell.row, cell.column);
    if (is_blank(text) && !is_number(text)) return;
    const std::string_view first =
        handicaps_.emplace(match_.cards.size(), StatedHandicap{cell}).first->second.cell.text();
    if (text == first || (is_number(text) && whole_number(text) == whole_number(first))) return;
    fault_at(cell, message("{} has the handicaps {} and {}, and a match takes one; correct one of them",
                           card.name, quote(first), quote(text)));
  }

  void read_net(const CellAt& cell, const WrittenCard& card) {
    const auto handicap = handicaps_.find(match_.cards.size());
    if (handicap == handicaps_.end() || is_blank(cell.text())) return;
    std::set<int> rounds;
    for (const WrittenScore& score : card.scores) {
      if (!round_of(cell) || score.round == round_of(cell)) rounds.insert(score.round);
    }
    for (const WrittenTotal& total : card.totals) {
      if (total.stands_alone && (!round_of(cell) || total.round == round_of(cell)))
        rounds.insert(total.round.value_or(1));
    }
    const std::int64_t written =
        std::ssize(rounds) * parse_signed(handicap->second.cell.text(), whole_number).value_or(0);
    if (written == 0) return;
    const auto net = parse_signed(sheet_.take(*cell.row, cell.column), whole_number);
    const int strokes = strokes_of(card, round_of(cell));
    handicap->second.is_added = net == strokes + written;
    if (net == strokes + written || net == strokes - written) return;
    fault_at(
        cell,
        message("the net score of {} is given as {}, but the handicap makes it {} or {}; correct one of them",
                card.name, quote(cell.text()), strokes - written, strokes + written));
  }

  Sheet& sheet_;
  const Reading& reading_;
  WrittenMatch& match_;
  std::map<HoleLabel, int> holes_;
  std::map<int, int> rounds_;
  std::set<std::string> names_;
  /// By the place among the match's cards.
  std::map<std::size_t, StatedHandicap> handicaps_;
};

}  // namespace

Par take_par(Sheet& sheet, std::vector<ListedCard>& cards, WrittenMatch& match) {
  Par par;
  std::erase_if(cards, [&](const ListedCard& card) {
    // Par has no pick-ups, so whoever has one is a player.
    if (card.is_kept || !is_par(card.label) || std::ranges::any_of(card.marks, is_pick_up, &CellAt::text))
      return false;
    read_par(card, sheet, par, match);
    return true;
  });
  return par;
}

void read_cards(const ScoreTable& table, const std::vector<ListedCard>& cards, const Par& par,
                WrittenMatch& match) {
  match.has_only_totals = table.has_totals;
  CardReader reader(cards, par, table.sheet, table.reading, match);
  for (const ListedCard& card : cards) reader.read(card);
  reader.settle_handicaps();
  const auto ends_in_zero = [](const ListedCard& card) {
    return !card.marks.empty() && whole_number(card.marks.back().text()) == 0;
  };
  match.ends_in_zeros = std::ranges::all_of(cards, ends_in_zero);
  if (match.faults.empty() && (match.cards.empty() || (match.holes == 0 && !table.has_totals)))
    match.add_fault(match.place, message("there is no player or no hole under the headings; add them"));
}

}  // namespace gamelog::scores
