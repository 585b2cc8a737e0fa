#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/details.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/options.hpp"
#include "games/minigolf/playoffs.hpp"
#include "games/minigolf/results.hpp"
#include "games/minigolf/rules.hpp"

namespace gamelog::minigolf {
namespace {

void record_details_of_results(Draft& draft) {
  const State& state = draft.state();
  const auto is_plain = [](const Profile& profile) { return profile == Profile(); };
  if (state.settings.details.par.empty() && std::ranges::all_of(state.profiles, is_plain)) return;
  ResultsDetailed event;
  for (const Tally& tally : leaderboard_of(state))
    event.results.push_back(
        {tally.player, state.profile_of(tally.player), static_cast<const Placing&>(tally)});
  draft.emit(std::move(event));
}

/// Each change to a club match records its result afresh; the latest one counts.
void recompute_result(Draft& draft) {
  const State& state = draft.state();
  drop_outdated_playoffs(draft);
  if (state.status == Status::ended) {
    draft.emit(GameEnded{without_winners(places_now(state))});
  } else if (is_complete(state)) {
    draft.emit(GameFinished{places_now(state)});
  } else if (state.status == Status::finished) {
    draft.emit(GameReopened{});
  }
  if (state.is_over()) record_details_of_results(draft);
}

MaybeRefusal out_of_bounds(const Settings& settings, const Entry& entry) {
  if (entry.round > settings.rounds) {
    return refuse(Code::bad_value, "there is no round {}: the match has {}", entry.round,
                  plural("{} round", "{} rounds", settings.rounds));
  }
  if (entry.hole > settings.holes) {
    return refuse(Code::bad_value,
                  "there is no hole {}: a round has {}; check the hole and the number of scores", entry.hole,
                  plural("{} hole", "{} holes", settings.holes));
  }
  if (const int cap = settings.cap.value_or(usual_cap); entry.strokes > cap) {
    return refuse(
        Code::bad_value,
        "{} for {} on hole {} is over the cap of {}; write x for a pick-up, and a space between two scores",
        strokes_message(entry), entry.player, entry.hole, cap);
  }
  return {};
}

MaybeRefusal enter(Draft& draft, const std::vector<Entry>& entries) {
  const State& state = draft.state();
  for (const Entry& entry : entries) {
    const auto player = state.players.look_up(entry.player);
    if (!player) return player.refusal();
    if (auto refusal = out_of_bounds(state.settings, entry)) return refusal;
    // A match that was stopped takes corrections, but no more play.
    const bool corrects =
        state.points(entry.round, entry.hole, *player) && (entry.strokes || entry.picked_up);
    if (state.status == Status::ended && !corrects) return game_is_over(state);
    draft.emit(HoleScored{entry.round, entry.hole, *player,
                          entry.picked_up ? state.settings.cap : entry.strokes, entry.picked_up});
  }
  return {};
}

/// False if that changes nothing.
bool change_profile(Draft& draft, PlayerNumber player, const ProfileChange& change) {
  const Profile profile = changed_profile(draft.state(), player, change);
  if (profile == draft.state().profile_of(player)) return false;
  draft.emit(ProfileSet{player, profile});
  return true;
}

MaybeRefusal create(Draft& draft, const Create& command) {
  const State& state = draft.state();
  if (command.players.empty() && command.settings.scoring != Scoring::club) {
    return refuse(Code::bad_value, "a match needs players; name them, or give their number with {}",
                  options::players);
  }
  GameCreated created{command.identity, command.settings, command.digest};
  const auto details = edited(command.settings, {});
  if (!details) return details.refusal();
  created.settings.details = *details;
  draft.emit(created);
  for (const std::string& name : command.players) draft.emit(PlayerJoined{state.players.size() + 1, name});
  for (const auto& [name, change] : command.profiles) {
    const auto player = state.players.look_up(name);
    if (!player) return player.refusal();
    change_profile(draft, *player, change);
  }
  if (auto refusal = enter(draft, command.entries)) return refusal;
  for (const std::string& name : command.withdrawn) {
    const auto player = state.players.look_up(name);
    if (!player) return player.refusal();
    draft.emit(PlayerWithdrew{*player});
  }
  recompute_result(draft);
  return {};
}

MaybeRefusal hit(Draft& draft, const Hit& command) {
  const State& state = draft.state();
  const auto turn = state.next_turn();
  if (!turn) return game_is_over(state);
  draft.emit(StrokePlayed{turn->hole + 1, turn->player + 1, turn->stroke, command.holed});
  for (const auto& [player, points] :
       points_after(state.card, state.settings.scoring, *turn, command.holed)) {
    draft.emit(HoleScored{.hole = turn->hole + 1, .player = player + 1, .points = points});
  }
  if (!state.next_turn()) draft.emit(GameFinished{places_now(state)});
  return {};
}

MaybeRefusal score(Draft& draft, const Score& command) {
  if (auto refusal = enter(draft, command.entries)) return refusal;
  recompute_result(draft);
  return {};
}

MaybeRefusal join(Draft& draft, const Join& command) {
  const State& state = draft.state();
  if (state.status == Status::ended) return game_is_over(state);
  if (state.players.find(command.name)) return name_is_taken(command.name);
  if (limits::golfers.passed_by(state.players.size() + 1)) return limits::golfers.refusal();
  draft.emit(PlayerJoined{state.players.size() + 1, command.name});
  change_profile(draft, state.players.size(), command.profile);
  recompute_result(draft);
  return {};
}

MaybeRefusal withdraw(Draft& draft, const Withdraw& command) {
  const State& state = draft.state();
  if (state.status == Status::ended) return game_is_over(state);
  const auto player = state.players.look_up(command.player);
  if (!player) return player.refusal();
  if (state.withdrawn.contains(*player) != command.cancel) {
    return command.cancel ? refuse(Code::no_change, "{} has not withdrawn, so there is nothing to cancel",
                                   state.players.name(*player))
                          : refuse(Code::no_change, "{} has already withdrawn; {} takes that back",
                                   state.players.name(*player), options::cancel);
  }
  draft.emit(command.cancel ? Event(PlayerReturned{*player}) : Event(PlayerWithdrew{*player}));
  recompute_result(draft);
  return {};
}

MaybeRefusal edit(Draft& draft, const Edit& command) {
  const auto details = edited(draft.state().settings, command);
  if (!details) return details.refusal();
  const Details old = draft.state().settings.details;
  if (*details == old) return refuse(Code::no_change, "the match is like that already");
  draft.emit(MatchEdited{*details});
  if (details->par != old.par) recompute_result(draft);
  return {};
}

MaybeRefusal set_profile(Draft& draft, const SetProfile& command) {
  const auto player = draft.state().players.look_up(command.player);
  if (!player) return player.refusal();
  if (!change_profile(draft, *player, command.change))
    return refuse(Code::no_change, "{} is entered like that already", draft.state().players.name(*player));
  recompute_result(draft);
  return {};
}

MaybeRefusal play_off(Draft& draft, const RecordPlayoff& command) {
  if (auto refusal = record_playoff(draft, command)) return refusal;
  recompute_result(draft);
  return {};
}

MaybeRefusal rename(Draft& draft, const Rename& command) {
  const auto event = renaming(draft.state(), command);
  if (!event) return event.refusal();
  draft.emit(*event);
  return {};
}

MaybeRefusal end(Draft& draft) {
  if (draft.state().is_over()) return game_is_over(draft.state());
  draft.emit(GameEnded{without_winners(places_now(draft.state()))});
  record_details_of_results(draft);
  return {};
}

}  // namespace

Decision<State, Event> Rules::decide(State state, const Command& command, std::string_view /*secret*/) {
  Draft draft(std::move(state));
  const MaybeRefusal refusal =
      std::visit(Overloaded{
                     [&](const Create& asked) { return create(draft, asked); },
                     [&](const Hit& asked) { return hit(draft, asked); },
                     [&](const Score& asked) { return score(draft, asked); },
                     [&](const Join& asked) { return join(draft, asked); },
                     [&](const Withdraw& asked) { return withdraw(draft, asked); },
                     [&](const Edit& asked) { return edit(draft, asked); },
                     [&](const SetProfile& asked) { return set_profile(draft, asked); },
                     [&](const RecordPlayoff& asked) { return play_off(draft, asked); },
                     [&](const Rename& asked) { return rename(draft, asked); },
                     [&](const End&) { return end(draft); },
                     [&](const Void& asked) { return strike_out(draft, asked); },
                 },
                 command);
  if (refusal) return *refusal;
  return std::move(draft).decided();
}

}  // namespace gamelog::minigolf
