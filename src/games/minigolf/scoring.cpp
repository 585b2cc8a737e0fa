#include "games/minigolf/scoring.hpp"

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/options.hpp"

namespace gamelog::minigolf {
namespace {

Refusal no_such_hole(const Settings& settings, int hole) {
  if (!settings.hole_numbers.empty()) {
    return refuse(Code::bad_value, "this match has the holes {}; check the hole and the number of scores",
                  join(settings.hole_numbers, ", "));
  }
  return refuse(Code::bad_value,
                "there is no hole {}: a round has {}; check the hole and the number of scores", hole,
                plural("{} hole", "{} holes", settings.holes));
}

Result<HoleScored> event_for(const State& state, const Entry& entry) {
  const Settings& settings = state.settings;
  const auto player = state.players.look_up(entry.player);
  if (!player) return player.refusal();
  if (entry.round > settings.rounds) {
    return refuse(Code::bad_value, "there is no round {}: the match has {}", entry.round,
                  plural("{} round", "{} rounds", settings.rounds));
  }
  const int index = state.index_of(entry.hole).value_or(settings.holes) + entry.holes_later;
  if (index >= settings.holes) return no_such_hole(settings, entry.hole + entry.holes_later);
  const int hole = settings.hole_number(index);
  if (const int cap = settings.cap.value_or(usual_cap); entry.strokes > cap) {
    return refuse(
        Code::bad_value,
        "{} for {} on hole {} is over the cap of {}; write x for a pick-up, and a space between two scores",
        strokes_message(entry), entry.player, hole, cap);
  }
  return HoleScored{entry.round, hole, *player, entry.picked_up ? settings.cap : entry.strokes,
                    entry.picked_up};
}

/// The scores of one command are all of one round.
Refusal already_scored(const State& state, const std::vector<HoleScored>& corrections) {
  std::vector<Argument> stored;
  for (const HoleScored& each : corrections) {
    stored.emplace_back(message("{} has {} on hole {}", state.players.name(each.player),
                                score_text(each.former_points.value_or(0), each.former_picked_up),
                                each.hole));
  }
  const Message shown = some_of(stored);
  if (state.settings.rounds == 1)
    return refuse(Code::already_scored, "{}, so nothing was entered; {} replaces that", shown,
                  options::correct);
  return refuse(Code::already_scored,
                "in round {}, {}, so nothing was entered; {} names another round, and {} replaces that",
                corrections.front().round, shown, options::round, options::correct);
}

}  // namespace

MaybeRefusal enter_scores(Draft& draft, const Score& command) {
  const State& state = draft.state();
  std::vector<HoleScored> corrections;
  for (const Entry& entry : command.entries) {
    const Result<HoleScored> asked = event_for(state, entry);
    if (!asked) return asked.refusal();
    HoleScored event = *asked;
    const int line = state.line_of(event.round, event.hole);
    const auto stored = state.card.points(line, event.player - 1);
    // A match that was stopped takes corrections, but no more play.
    if (state.status == Status::ended && !(stored && event.points)) return game_is_over(state);
    const bool was_pick_up = stored && state.pick_ups.contains({line, event.player});
    if (stored && (stored != event.points || was_pick_up != event.picked_up) && command.records_former) {
      event.former_points = stored;
      event.former_picked_up = was_pick_up;
      corrections.push_back(event);
    }
    draft.emit(event);
  }
  if (!corrections.empty() && !command.correct) return already_scored(state, corrections);
  return {};
}

std::string score_text(int points, bool picked_up) {
  return picked_up ? fmt::format("x ({})", points) : std::to_string(points);
}

}  // namespace gamelog::minigolf
