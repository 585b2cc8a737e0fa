#include "games/minigolf/scoring.hpp"

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/options.hpp"
#include "games/minigolf/tally.hpp"

namespace gamelog::minigolf {
namespace {

Result<PlayerNumber> player_in_round(const State& state, const std::string& name, int round) {
  if (round <= state.settings.rounds) return state.players.look_up(name);
  return refuse(Code::bad_value, "there is no round {}: the match has {}", round,
                plural("{} round", "{} rounds", state.settings.rounds));
}

/// A match that was stopped takes corrections, but no more play.
MaybeRefusal check_not_ended(const State& state, const Score& command, bool replaces, bool has_strokes) {
  if (state.status != Status::ended || (has_strokes && (replaces || command.is_late))) return {};
  if (!has_strokes) return game_is_over(state);
  return Refusal{
      Code::game_over,
      but_on_pages(
          game_is_over(state).message + message("{} takes a score that was played before", options::late),
          message("the host has ended this match; give them this score, which they can still enter"))};
}

Result<HoleScored> event_for(const State& state, const Entry& entry) {
  const Settings& settings = state.settings;
  const auto player = player_in_round(state, entry.player, entry.round);
  if (!player) return player.refusal();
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

MaybeRefusal check_total(const Settings& settings, const Total& total) {
  const int most = settings.holes * settings.cap.value_or(usual_cap);
  if (total.strokes >= settings.holes && total.strokes <= most) return {};
  const Message fault =
      message("{} cannot have {} in round {}: {} with a cap of {} make from {} to {}", total.player,
              total.strokes.value_or(0), total.round, plural("{} hole", "{} holes", settings.holes),
              settings.cap.value_or(usual_cap), settings.holes, most);
  return total.place ? Refusal{Code::bad_file, located(*total.place, fault)}
                     : Refusal{Code::bad_value, fault};
}

Refusal already_totalled(const State& state, PlayerNumber player, int round, int total) {
  return refuse(Code::already_scored,
                "{} has the total {} in round {}, so nothing was entered; {} replaces that",
                state.players.name(player), total, round, options::correct);
}

MaybeRefusal enter_holes(Draft& draft, const Score& command) {
  const State& state = draft.state();
  std::vector<HoleScored> corrections;
  std::set<std::pair<int, PlayerNumber>> replaced_totals;
  for (const Entry& entry : command.entries) {
    const Result<HoleScored> asked = event_for(state, entry);
    if (!asked) return asked.refusal();
    HoleScored event = *asked;
    const int line = state.line_of(event.round, event.hole);
    const auto stored = state.card.points(line, event.player - 1);
    if (auto refusal = check_not_ended(state, command, stored.has_value(), event.points.has_value()))
      return refusal;
    const bool was_pick_up = stored && state.pick_ups.contains({line, event.player});
    if (stored && (stored != event.points || was_pick_up != event.picked_up) && command.records_former) {
      event.former_points = stored;
      event.former_picked_up = was_pick_up;
      corrections.push_back(event);
    }
    if (event.points && state.total_of(event.round, event.player))
      replaced_totals.emplace(event.round, event.player);
    draft.emit(event);
  }
  if (!corrections.empty() && !command.correct) return already_scored(state, corrections);
  for (const auto& [round, player] : replaced_totals) {
    const int total = state.total_of(round, player).value();
    if (!command.correct) return already_totalled(state, player, round, total);
    draft.emit(RoundScored{round, player, std::nullopt, total});
  }
  return {};
}

MaybeRefusal enter_total(Draft& draft, const Total& total, const Score& command) {
  const State& state = draft.state();
  const auto player = player_in_round(state, total.player, total.round);
  if (!player) return player.refusal();
  if (auto refusal = total.strokes ? check_total(state.settings, total) : std::nullopt) return refusal;
  const auto stored = state.total_of(total.round, *player);
  const RoundSoFar so_far = tally_of(state, *player).rounds[total.round - 1];
  if (auto refusal = check_not_ended(state, command, so_far.holes_played == state.settings.holes,
                                     total.strokes.has_value()))
    return refusal;
  if (stored && stored != total.strokes && !command.correct)
    return already_totalled(state, *player, total.round, *stored);
  const bool replaces_holes = !stored && total.strokes && so_far.holes_played > 0;
  if (replaces_holes && !command.correct) {
    return refuse(Code::already_scored,
                  "{} has scores on the holes of round {}, so nothing was entered; {} replaces them",
                  state.players.name(*player), total.round, options::correct);
  }
  draft.emit(
      RoundScored{total.round, *player, total.strokes, stored == total.strokes ? std::nullopt : stored});
  for (const int hole : replaces_holes ? state.settings.all_hole_numbers() : std::vector<int>()) {
    const int line = state.line_of(total.round, hole);
    if (const auto points = state.card.points(line, *player - 1)) {
      draft.emit(HoleScored{total.round, hole, *player, std::nullopt, false, points,
                            state.pick_ups.contains({line, *player})});
    }
  }
  return {};
}

}  // namespace

MaybeRefusal enter_scores(Draft& draft, const Score& command) {
  if (auto refusal = enter_holes(draft, command)) return refusal;
  for (const Total& total : command.totals) {
    if (auto refusal = enter_total(draft, total, command)) return refusal;
  }
  // Whoever has a score has come after all.
  std::vector<PlayerNumber> late;
  for (const auto& [player, exit] : draft.state().withdrawn) {
    if (exit == Exit::absent && draft.state().sums_of(player).holes_played > 0) late.push_back(player);
  }
  for (const PlayerNumber player : late) draft.emit(PlayerReturned{player});
  return {};
}

Refusal no_such_hole(const Settings& settings, int hole) {
  if (!settings.hole_numbers.empty()) {
    return refuse(Code::bad_value, "this match has the holes {}; check the hole and the number of scores",
                  join(settings.hole_numbers, ", "));
  }
  return refuse(Code::bad_value,
                "there is no hole {}: a round has {}; check the hole and the number of scores", hole,
                plural("{} hole", "{} holes", settings.holes));
}

std::string score_text(int points, bool picked_up) {
  return picked_up ? fmt::format("x ({})", points) : std::to_string(points);
}

}  // namespace gamelog::minigolf
