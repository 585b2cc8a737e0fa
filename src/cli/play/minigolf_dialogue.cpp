#include <algorithm>

#include "cli/play/dialogue.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/scoring.hpp"

namespace gamelog::cli {
namespace {

namespace words {
constexpr Keyword in{phrase_in("typed", "in"), {"i", "o", "y", "yes"}};
constexpr Keyword miss{phrase_in("typed", "miss"), {"m", ".", "n", "no"}};
constexpr Keyword hole{phrase_in("typed", "hole")};
constexpr Keyword group{phrase_in("typed", "group")};
}  // namespace words

const minigolf::State& state_of(const PlaySession& session) {
  return session.history().game().state<minigolf::Rules>();
}

bool looks_like_scores(std::string_view line) {
  return line.find_first_not_of("0123456789xX-,; \t") == std::string_view::npos;
}

/// The player of that name, or else all whose names end in it.
std::vector<PlayerNumber> players_called(const Roster& players, std::string_view name) {
  if (const auto player = players.find(name)) return {*player};
  std::vector<PlayerNumber> found = players.in_order();
  std::erase_if(found, [&, surname = ' ' + fold_case(name)](PlayerNumber player) {
    return !fold_case(players.name(player)).ends_with(surname);
  });
  return found;
}

class StrokeDialogue final : public Dialogue {
 public:
  explicit StrokeDialogue(PlaySession& session) : session_(session) {}

  present::Lines keys() const override {
    return {session_.display().say("Enter or m is a miss · i is in · t shows the table")};
  }

  std::string prompt() override {
    const minigolf::State& state = state_of(session_);
    const minigolf::Turn turn = state.next_turn().value_or(minigolf::Turn{});
    return session_.display().say("Hole {}, {}, stroke {} – miss or in? m/i :", turn.hole + 1,
                                  session_.display().bold(state.players.name(turn.player + 1)), turn.stroke);
  }

  bool handle(const TypedLine& typed) override {
    if (looks_like_scores(typed.line) && typed.line.find_first_of("0123456789") != std::string::npos) {
      session_.print({session_.display().say(
          "This match goes stroke by stroke. To enter whole scores, start one with: {}",
          "gamelog new minigolf --rules club")});
      return true;
    }
    const bool holed = typed.is(words::in);
    if (!holed && !typed.line.empty() && !typed.is(words::miss)) return false;
    session_.move_and_tell(Request().set("command", "hit").set("in", holed));
    return true;
  }

 private:
  PlaySession& session_;
};

/// Walks one group round the course, a hole a line.
class ClubDialogue final : public Dialogue {
 public:
  explicit ClubDialogue(PlaySession& session) : session_(session), display_(session.display()) {
    go_to_open_hole(0);
  }

  present::Lines keys() const override {
    return {
        display_.say("One score a player: x is a pick-up, - leaves it as it is · t table\nhole N [ROUND] "
                     "goes to a hole · group NAME, NAME... picks the players")};
  }

  std::string prompt() override {
    if (correction_) return display_.say("Replace {}? y/n :", correction_->changes);
    if (asked_.empty())
      return display_.say("These cards are full. Type group NAME..., or a hole to correct:");
    const std::string round =
        state().settings.rounds > 1 ? display_.say("Round {}", this->round()) + " · " : "";
    std::vector<std::string> names;
    for (const PlayerNumber player : asked_) {
      const auto points = state().card.points(line_, player - 1);
      names.push_back(display_.bold(state().players.name(player)) +
                      (points ? fmt::format(" ({})", *points) : ""));
    }
    return round + display_.say("Hole {} – {} :", hole(), join(names, ", "));
  }

  bool handle(const TypedLine& typed) override {
    if (correction_) return answer(typed);
    if (typed.starts_with(words::hole)) return choose_hole(words_of(typed.rest));
    if (typed.starts_with(words::group)) return choose_group(typed.rest);
    if (asked_.empty()) return choose_hole(words_of(typed.line));
    if (!looks_like_scores(typed.line)) return false;
    enter(words_of(typed.line, " \t,;"));
    return true;
  }

  void game_changed() override {
    if (std::exchange(correction_, std::nullopt)) session_.print({display_.say("Nothing was changed.")});
    go_to_open_hole(0);
  }

 private:
  /// Scores that wait for a yes, since they would replace others.
  struct Correction {
    Request request;
    std::string changes;
  };

  const minigolf::State& state() const { return state_of(session_); }
  int round() const { return state().round_at(line_); }
  int hole() const { return state().hole_at(line_); }

  std::vector<PlayerNumber> group() const {
    std::vector<PlayerNumber> players = chosen_.empty() ? state().players.in_order() : chosen_;
    std::erase_if(players, [&](PlayerNumber player) {
      return player > state().players.size() || state().withdrawn.contains(player);
    });
    return players;
  }

  /// The next hole, from this line of the card on and round again, that somebody in the group lacks.
  void go_to_open_hole(int from) {
    const minigolf::Scorecard& card = state().card;
    for (int step = 0; step < card.holes(); ++step) {
      line_ = (from + step) % card.holes();
      asked_ = group();
      std::erase_if(asked_, [&](PlayerNumber player) { return state().has_played(line_, player); });
      if (!asked_.empty()) return;
    }
  }

  bool choose_hole(const std::vector<std::string_view>& words) {
    if (words.empty() || words.size() > 2) return false;
    const auto hole = parse_decimal(words[0]).value_or(0);
    const auto round = words.size() == 2 ? parse_decimal(words[1]).value_or(0) : this->round();
    const bool has_hole = !limits::holes.passed_by(hole) && state().index_of(static_cast<int>(hole));
    if (!has_hole || round < 1 || round > state().settings.rounds) return false;
    line_ = state().line_of(static_cast<int>(round), static_cast<int>(hole));
    asked_ = group();
    return true;
  }

  bool choose_group(std::string_view names) {
    const bool by_comma = contains(names, ',') || !players_called(state().players, names).empty();
    std::vector<PlayerNumber> players;
    for (const std::string_view name : words_of(names, by_comma ? "," : " \t")) {
      const std::vector<PlayerNumber> found = players_called(state().players, trim(name));
      if (found.size() != 1) {
        tell_of_doubt(trim(name), found);
        return true;
      }
      if (!contains(players, found.front())) players.push_back(found.front());
    }
    chosen_ = players;
    go_to_open_hole(0);
    return true;
  }

  void tell_of_doubt(std::string_view typed, const std::vector<PlayerNumber>& found) {
    std::vector<std::string> names;
    for (const PlayerNumber player : found) names.push_back(state().players.name(player));
    session_.print(
        {found.empty() ? display_.say("Nobody here is called {}.", quote(typed))
                       : display_.say("{} could be {}; type the whole name.", quote(typed), some_of(names))});
  }

  void enter(const std::vector<std::string_view>& scores) {
    if (scores.size() == asked_.size() && try_to_score(scores)) {
      if (!correction_) go_to_open_hole(line_ + 1);
    } else {
      session_.print(
          {display_.say(plural("Give {} score: from 1 to the cap of {}, x, or -.",
                               "Give {} scores, one a player: from 1 to the cap of {}, x, or -.",
                               asked_.size(), state().settings.cap.value_or(minigolf::usual_cap)))});
    }
  }

  bool answer(const TypedLine& typed) {
    const bool agrees = typed.is(yes);
    if (!agrees && !typed.is(no) && !typed.line.empty()) return false;
    Request request = std::exchange(correction_, std::nullopt).value().request;
    if (agrees) {
      session_.move_and_tell(request.set("correct", true));
      go_to_open_hole(line_ + 1);
    } else {
      session_.print({display_.say("Nothing was changed.")});
    }
    return true;
  }

  /// "Anna 2 → 3, Bruno 4 → x"
  std::string changes_by(const std::vector<std::string_view>& scores) const {
    std::vector<std::string> changes;
    for (std::size_t at = 0; at < scores.size(); ++at) {
      const auto stored = state().card.points(line_, asked_[at] - 1);
      const auto total = state().total_of(round(), asked_[at]);
      if (total && scores[at] != "-")
        changes.push_back(display_.say("the total {} of {}", *total, state().players.name(asked_[at])));
      if (!stored || scores[at] == "-") continue;
      const bool is_pick_up = state().pick_ups.contains({line_, asked_[at]});
      if (fold_case(scores[at]) == (is_pick_up ? "x" : std::to_string(*stored))) continue;
      changes.push_back(fmt::format("{} {} → {}", state().players.name(asked_[at]),
                                    minigolf::score_text(*stored, is_pick_up), scores[at]));
    }
    return join(changes, ", ");
  }

  bool try_to_score(const std::vector<std::string_view>& scores) {
    std::vector<std::string> players;
    std::vector<std::string> strokes;
    for (std::size_t at = 0; at < scores.size(); ++at) {
      if (scores[at] == "-") continue;
      players.push_back(state().players.name(asked_[at]));
      strokes.emplace_back(scores[at]);
    }
    Request request;
    request.set("command", "score").set("players", players).set("round", round()).set("hole", hole());
    try {
      if (!players.empty()) session_.move_and_tell(request.set("strokes", strokes));
    } catch (const Error& error) {
      if (error.code() == Code::bad_value) return false;
      if (error.code() != Code::already_scored) throw;
      correction_ = {request, changes_by(scores)};
    }
    return true;
  }

  PlaySession& session_;
  Display display_;
  /// Empty for everyone.
  std::vector<PlayerNumber> chosen_;
  std::vector<PlayerNumber> asked_;
  int line_ = 0;
  std::optional<Correction> correction_;
};

}  // namespace

std::unique_ptr<Dialogue> dialogue_for(const minigolf::State& state, PlaySession& session) {
  if (state.is_club()) return std::make_unique<ClubDialogue>(session);
  return std::make_unique<StrokeDialogue>(session);
}

}  // namespace gamelog::cli
