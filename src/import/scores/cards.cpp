#include "import/scores/cards.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/fields.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "import/cells.hpp"
#include "import/scores/handicaps.hpp"
#include "import/scores/numbering.hpp"
#include "import/scores/summaries.hpp"

namespace gamelog::scores {
namespace {

/// Par has no pick-ups, so whoever has one is a player.
bool is_par_card(const ListedCard& card) {
  return is_par(card.label) &&
         std::ranges::none_of(card.marks, [](const Mark& mark) { return is_pick_up(mark.cell.text()); });
}

void read_par(const ListedCard& card, Sheet& sheet, Par& par, WrittenMatch& match) {
  int sum = 0;
  for (const auto& [round, hole, cell] : card.marks) {
    const std::string_view text = sheet.take(*cell.row, cell.column);
    if (is_blank(text)) continue;
    if (par.empty()) match.par_place = sheet.place_of(*cell.row);
    const int strokes = is_score(text) ? whole_number(text).value_or(0) : 0;
    sum += strokes;
    if (strokes == 0) {
      sheet.pass_over(*cell.row, cell.column, message("it is not a par"));
    } else if (const int first = par.emplace(hole, strokes).first->second; first != strokes) {
      sheet.pass_over(*cell.row, cell.column, message("hole {} has the par {} already", hole.text(), first));
    }
  }
  const int one_round = std::accumulate(par.begin(), par.end(), 0,
                                        [](int so_far, const auto& hole) { return so_far + hole.second; });
  for (const auto& [round, cell] : card.totals) {
    const auto total = whole_number(cell.text());
    if (total == sum || total == one_round) sheet.take(*cell.row, cell.column);
  }
}

class CardReader {
 public:
  CardReader(const std::vector<ListedCard>& cards, const Par& par, Sheet& sheet, const Reading& reading,
             WrittenMatch& match)
      : sheet_(sheet),
        reading_(reading),
        match_(match),
        holes_(number_holes(cards, par, reading, match)),
        rounds_(number_rounds(cards, reading, match)) {}

  void read(const ListedCard& listed) {
    const SheetRow& first_row = *listed.rows.front();
    WrittenCard card{.name = {}, .withdrawn = listed.is_withdrawn, .disqualified = listed.is_disqualified};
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
    for (const StatedTotal& total : listed.totals) read_total(total, card);
    // A sum of some of the scores would only give a second fault.
    if (!is_sound) card.totals.clear();
    for (const auto& [member, cell] : listed.profile)
      member == "handicap" ? read_handicap(cell, listed, card, is_sound) : read_profile(member, cell, card);
    if (card.scores.empty() && !card.withdrawn)
      match_.add_note(sheet_.place_of(first_row),
                      message("{} is read as a player, but has no score", quote(card.name)));
    match_.cards.push_back(std::move(card));
  }

  void finish() { settle_handicaps(handicaps_, sheet_, match_); }

 private:
  static void withdraw(std::string_view mark, WrittenCard& card) {
    card.withdrawn = true;
    card.disqualified = card.disqualified || is_disqualification(mark);
  }

  std::optional<int> round_of(const StatedTotal& stated) const {
    return stated.round && rounds_.contains(*stated.round) ? rounds_.at(*stated.round) : stated.round;
  }

  Message second_time(const std::string& name, const HoleLabel& hole) const {
    return message("{} has hole {} a second time", name, hole.text()) +
           message("remove one, or tell them apart with a 'Round' column or a fuller name") +
           (reading_.is_one_match ? tip("several games need a 'Game' column, and {}", CommandName{"import"})
                                  : message("several games need a 'Game' column"));
  }

  void read_scores(const ListedCard& listed, WrittenCard& card) {
    std::set<std::pair<int, HoleLabel>> filled;
    const SheetRow* repeated = nullptr;
    for (const auto& [round, hole, cell] : listed.marks) {
      const std::string_view text = sheet_.take(*cell.row, cell.column);
      const RowPlace place = sheet_.place_of(*cell.row);
      if (!filled.emplace(round, hole).second) {
        if (std::exchange(repeated, cell.row) != cell.row)
          match_.add_fault(place, second_time(card.name, hole));
      } else if (is_blank(text)) {
        continue;
      } else if (whole_number(text) || is_pick_up(text)) {
        card.scores.push_back({rounds_.at(round), holes_.at(hole), whole_number(text), place});
      } else if (is_withdrawal(text)) {
        withdraw(text, card);
      } else {
        match_.add_fault(
            place, message("{} is not a score ({}, hole {}); write the strokes, x for a pick-up, or nothing",
                           quote(text), card.name, hole.text()));
      }
    }
  }

  int strokes_of(const WrittenCard& card, std::optional<int> round) const {
    std::int64_t sum = 0;
    for (const WrittenScore& score : card.scores)
      sum += !round || score.round == round ? score.strokes.value_or(reading_.cap) : 0;
    return static_cast<int>(std::min<std::int64_t>(sum, Field::any_int));
  }

  void read_total(const StatedTotal& stated, WrittenCard& card) {
    const auto& [row, column] = stated.cell;
    const std::string_view text = sheet_.take(*row, column);
    if (is_blank(text)) return;
    const auto total = whole_number(text);
    const auto round = round_of(stated);
    if (is_withdrawal(text)) {
      withdraw(text, card);
    } else if (card.withdrawn && total != strokes_of(card, round)) {
      // Some apps write 999 there.
      sheet_.pass_over(*row, column, message("{} withdrew, and has no such total", card.name));
    } else if (total) {
      card.totals.push_back({round, *total, sheet_.place_of(*row)});
    } else {
      match_.add_fault(
          sheet_.place_of(*row),
          message("{} is not a total ({}); write a whole number, or nothing", quote(text), card.name));
    }
  }

  void read_profile(std::string_view member, const CellAt& cell, WrittenCard& card) {
    try {
      const std::string text = profile_text(member, sheet_.take(*cell.row, cell.column));
      if (text.empty()) return;
      const std::string& first = card.profile.emplace(member, text).first->second;
      if (fold_case(first) != fold_case(text))
        sheet_.pass_over(*cell.row, cell.column, message("{} has {} already", card.name, quote(first)));
    } catch (const Error& error) {
      match_.add_fault(sheet_.place_of(*cell.row), error.message());
    }
  }

  void read_handicap(const CellAt& cell, const ListedCard& listed, const WrittenCard& card, bool is_sound) {
    const std::string_view text = sheet_.take(*cell.row, cell.column);
    if (is_blank(text) && !whole_number(text)) return;
    if (!handicaps_.empty() && handicaps_.back().card == match_.cards.size()) {
      const std::string_view first = handicaps_.back().cell.text();
      if (text == first || (whole_number(text) && whole_number(text) == whole_number(first))) return;
      match_.add_fault(sheet_.place_of(*cell.row),
                       message("{} has the handicaps {} and {}, and a match takes one; correct one of them",
                               card.name, quote(first), quote(text)));
      return;
    }
    StatedHandicap& handicap = handicaps_.emplace_back(StatedHandicap{match_.cards.size(), cell});
    for (const StatedTotal& net : listed.nets) {
      const auto round = round_of(net);
      std::set<int> rounds;
      for (const WrittenScore& score : card.scores) {
        if (!round || score.round == round) rounds.insert(score.round);
      }
      if (is_sound) handicap.nets.push_back({net.cell, strokes_of(card, round), count_of(rounds)});
    }
  }

  Sheet& sheet_;
  const Reading& reading_;
  WrittenMatch& match_;
  std::map<HoleLabel, int> holes_;
  std::map<int, int> rounds_;
  std::set<std::string> names_;
  std::vector<StatedHandicap> handicaps_;
};

}  // namespace

void read_cards(std::vector<ListedCard> cards, Sheet& sheet, const ScoreTable& table, const Reading& reading,
                WrittenMatch& match) {
  Par par;
  if (!table.has_only_players) {
    for (const ListedCard& card : cards) {
      if (is_par_card(card)) read_par(card, sheet, par, match);
    }
    std::erase_if(cards, is_par_card);
    drop_summaries(cards, sheet, reading.cap, match);
  }
  CardReader reader(cards, par, sheet, reading, match);
  for (const ListedCard& card : cards) reader.read(card);
  reader.finish();
  if (match.faults.empty() && (match.cards.empty() || match.holes == 0))
    match.add_fault(match.place, message("there is no player or no hole under the headings; add them"));
}

}  // namespace gamelog::scores
