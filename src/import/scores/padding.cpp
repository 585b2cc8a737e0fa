#include "games/minigolf/options.hpp"
#include "import/options.hpp"
#include "import/scores/steps.hpp"

namespace gamelog::scores {
namespace {

namespace options = minigolf::options;

int last_hole_played(const WrittenMatch& match) {
  int last = 0;
  for (const WrittenCard& card : match.cards) {
    for (const WrittenScore& score : card.scores) last = std::max(last, score.hole);
  }
  return last;
}

int last_hole_in_use(const WrittenMatch& match) {
  int last = count_of(match.par);
  while (last > 0 && match.par[last - 1] == 0) --last;
  return std::max(last, last_hole_played(match));
}

/// The furthest that the games on a course go, and how many go so far.
struct CourseEnd {
  int hole = 0;
  int games = 0;
};

std::string course_key(const WrittenMatch& match) {
  return loosely(match.course) + '\n' + loosely(match.layout);
}

Message holes_after(int last, const WrittenMatch& match) {
  return last + 1 == match.holes
             ? message("hole {}", match.number_of(match.holes))
             : message("the holes {} to {}", match.number_of(last + 1), match.number_of(match.holes));
}

void trim_to(int holes, const Message& reason, WrittenMatch& match) {
  if (holes >= match.holes) return;
  match.add_note(match.place, message("trimmed {} as padding: {}", holes_after(holes, match), reason));
  match.holes = holes;
  if (!match.par.empty()) match.par.resize(holes);
}

/// Whether everyone has played just these holes, from first to last.
bool all_played(int first, int last, const WrittenMatch& match) {
  const auto is_within = [&](const WrittenScore& score) { return score.hole >= first && score.hole <= last; };
  return last_hole_played(match) == last &&
         !std::ranges::all_of(match.cards, [](const WrittenCard& card) { return card.exit.has_value(); }) &&
         std::ranges::all_of(match.cards, [&](const WrittenCard& card) {
           return std::ranges::all_of(card.scores, is_within) &&
                  (card.exit || count_of(card.scores) == (last - first + 1) * match.rounds);
         });
}

/// Of a card of eighteen holes. Returns whether just that half was played.
bool trim_to_nine(int first, bool is_one_match, WrittenMatch& match) {
  const int before = first - 1;
  if (match.holes < 18 ||
      (last_hole_in_use(match) > 18 || (match.par.empty() && match.holes > 18 && before == 0)) ||
      !all_played(first, before + 9, match))
    return false;
  match.add_note(match.place,
                 message("only the holes {} to {} were played, so the match has nine", match.number_of(first),
                         match.number_of(before + 9)) +
                     (is_one_match ? message("if it goes on, give {} 18", options::holes) : Message()));
  std::vector<int> numbers;
  for (int hole = first; hole < first + 9; ++hole) numbers.push_back(match.number_of(hole));
  match.hole_numbers = numbers;
  match.holes = 9;
  if (!match.par.empty()) match.par = {match.par.begin() + before, match.par.begin() + before + 9};
  for (WrittenCard& card : match.cards) {
    for (WrittenScore& score : card.scores) score.hole -= before;
  }
  return true;
}

/// `furthest` is the last hole in use among all the matches.
void trim_holes(WrittenMatch& match, const Reading& reading, const CourseEnd& course, int furthest,
                bool is_alone) {
  if ((!reading.is_one_match || reading.holes.value_or(9) == 9) &&
      (trim_to_nine(1, reading.is_one_match, match) || trim_to_nine(10, reading.is_one_match, match)))
    return;
  const int played = last_hole_played(match);
  if (reading.holes && played > reading.holes) {
    match.add_fault(match.place, message("{0} says {1}, but the scorecard has {2}; leave {0} out",
                                         options::holes, *reading.holes, played));
    return;
  }
  if (!match.par.empty() && !(reading.is_one_match && reading.holes))
    trim_to(last_hole_in_use(match), message("there is neither a par nor a score"), match);
  if (reading.holes) {
    trim_to(*reading.holes, message("there is no score, and {} says {}", options::holes, *reading.holes),
            match);
  } else if (match.par.empty() && course.games > 1 && course.hole > 0) {
    trim_to(course.hole, message("the games on this course all stop at hole {}", course.hole), match);
  } else if (match.par.empty() && played > 0 && played < match.holes) {
    // On a scorecard they may be holes still to play. In a history, zeros or the other courses explain them.
    const bool is_padding = match.course.empty()
                                ? match.ends_in_zeros
                                : course.hole == played && (match.ends_in_zeros || !is_alone);
    if (is_padding && !reading.is_one_match && all_played(1, played, match))
      return trim_to(played, message("everyone stops at hole {}", match.number_of(played)), match);
    const Message cure =
        furthest == played ? joined({options::holes, played}, " ") : message("a row of par up to there");
    match.add_note(match.place, message("nobody has a score on {}, so the match is not finished; if the "
                                        "course ends at hole {}, read it again with {} and {} replace",
                                        holes_after(played, match), match.number_of(played), cure,
                                        gamelog::options::existing));
  }
}

/// A history of totals has as many columns as its longest match has rounds.
void trim_rounds(WrittenMatch& match) {
  int last = 1;
  for (const WrittenCard& card : match.cards) {
    for (const WrittenTotal& total : card.totals)
      last = std::max(last, total.stands_alone ? total.round.value_or(1) : 1);
  }
  if (std::exchange(match.rounds, last) > last)
    match.add_note(match.place, message("nobody has a total after round {}, so the match ends there", last));
}

/// Among hundreds, a match without a winner is easily missed.
void note_incomplete_card(WrittenMatch& match) {
  const auto is_incomplete = [&](const WrittenCard& card) {
    return !card.exit && !card.scores.empty() &&
           count_of(card.scores) < match.holes * (match.rounds - card.rounds_without_holes());
  };
  const auto card = std::ranges::find_if(match.cards, is_incomplete);
  if (card == match.cards.end() || (match.par.empty() && last_hole_played(match) < match.holes)) return;
  match.add_note(card->scores.front().place,
                 message("{} has an incomplete card, so the match is not finished", card->name) +
                     tip("{} or {} finishes it", CommandName{"score"}, CommandName{"withdraw"}));
}

void drop_unusable_par(WrittenMatch& match, const Reading& reading) {
  if (match.par.empty()) return;
  const int holes = reading.is_one_match ? reading.holes.value_or(match.holes) : match.holes;
  const int first_without = static_cast<int>(std::ranges::find(match.par, 0) - match.par.begin()) + 1;
  const int highest = std::ranges::max(match.par);
  if (first_without > holes && highest <= reading.cap) return;
  match.add_note(
      match.par_place,
      passed_over(phrase("the par"), first_without <= holes
                                         ? message("hole {} has none", match.number_of(first_without))
                                         : message("{} is over the cap of {}", highest, reading.cap)));
  match.par.clear();
}

}  // namespace

void trim_padding(std::vector<WrittenMatch>& matches, const Reading& reading) {
  std::map<std::string, CourseEnd> courses;
  int furthest = 0;
  for (const WrittenMatch& match : matches) {
    CourseEnd& end = courses[course_key(match)];
    const int last = last_hole_in_use(match);
    furthest = std::max(furthest, last);
    if (last > end.hole) end = {last, 0};
    if (last == end.hole) ++end.games;
  }
  for (WrittenMatch& match : matches) {
    if (match.has_only_totals) {
      if (!reading.is_one_match) trim_rounds(match);
      continue;
    }
    trim_holes(match, reading, courses[course_key(match)], furthest, matches.size() == 1);
    if (!reading.is_one_match) note_incomplete_card(match);
    drop_unusable_par(match, reading);
  }
}

}  // namespace gamelog::scores
