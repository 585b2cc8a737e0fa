#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/details.hpp"
#include "games/minigolf/exits.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/options.hpp"
#include "games/minigolf/playoffs.hpp"
#include "games/minigolf/results.hpp"
#include "games/minigolf/rules.hpp"
#include "games/minigolf/scoring.hpp"
#include "games/minigolf/shortening.hpp"

namespace gamelog::minigolf {
namespace {

void record_details_of_results(Draft& draft) {
  const State& state = draft.state();
  const auto is_plain = [](const Profile& profile) { return profile == Profile(); };
  const Details& details = state.settings.details;
  if (details.par.empty() && !details.points && std::ranges::all_of(state.profiles, is_plain)) return;
  ResultsDetailed event;
  for (const Tally& tally : leaderboard_of(state)) {
    if (tally.exit == Exit::absent) continue;
    event.results.push_back(
        {tally.player, state.profile_of(tally.player), static_cast<const Placing&>(tally)});
    event.results.back().profile.form.reset();
  }
  draft.emit(std::move(event));
}

/// Each change to a club match records its result afresh; the latest one counts.
void recompute_result(Draft& draft) {
  const State& state = draft.state();
  drop_outdated_playoffs(draft);
  if (state.status == Status::ended) {
    draft.emit(GameEnded{places_when_ended(state)});
  } else if (is_complete(state)) {
    draft.emit(GameFinished{places_now(state)});
  } else if (state.status == Status::finished) {
    draft.emit(GameReopened{});
  }
  if (state.is_over()) record_details_of_results(draft);
}

/// Whether another player than `own` has that name, or one that people would take for it.
bool is_taken(const State& state, const std::string& name, PlayerNumber own = 0) {
  const auto player = state.has_rules(3) ? state.players.find_alike(name) : state.players.find(name);
  return player.value_or(own) != own;
}

/// False if that changes nothing.
bool change_profile(Draft& draft, PlayerNumber player, const ProfileChange& change) {
  const Profile profile = changed_profile(draft.state(), player, change);
  if (profile == draft.state().profile_of(player)) return false;
  draft.emit(ProfileSet{player, profile});
  return true;
}

MaybeRefusal change_profiles(Draft& draft, const std::vector<SetProfile>& profiles) {
  for (const auto& [name, change] : profiles) {
    const auto player = draft.state().players.look_up(name);
    if (!player) return player.refusal();
    change_profile(draft, *player, change);
  }
  return {};
}

MaybeRefusal create(Draft& draft, const Create& command) {
  const State& state = draft.state();
  if (command.players.empty() && command.settings.scoring != Scoring::club) {
    return refuse(Code::bad_value, "a match needs players; name them, or give their number with {}",
                  options::players);
  }
  GameCreated created{command.identity, command.settings, command.origin, command.course_from};
  const auto details = checked_details(command.settings, {});
  if (!details) return details.refusal();
  created.settings.details = *details;
  draft.emit(created);
  // A player may join, get a profile and withdraw, and the result takes two events.
  draft.make_room_for(command.entries.size() + command.totals.size() + (3 * command.players.size()) + 2);
  for (const std::string& name : command.players) draft.emit(PlayerJoined{state.players.size() + 1, name});
  if (auto refusal = change_profiles(draft, command.profiles)) return refusal;
  if (auto refusal = enter_scores(draft, {.entries = command.entries, .totals = command.totals}))
    return refusal;
  for (const Withdraw& left : command.withdrawn) {
    const auto player = state.players.look_up(left.player.value_or(""));
    if (!player) return player.refusal();
    draft.emit(PlayerWithdrew{*player, left.exit});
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
  if (auto refusal = enter_scores(draft, command)) return refusal;
  recompute_result(draft);
  return {};
}

MaybeRefusal decide_join(Draft& draft, const Join& command) {
  const State& state = draft.state();
  if (state.status == Status::ended) return game_is_over(state);
  if (is_taken(state, command.name)) return name_is_taken(command.name);
  if (limits::golfers.passed_by(state.players.size() + 1)) return limits::golfers.refusal();
  draft.emit(PlayerJoined{state.players.size() + 1, command.name});
  change_profile(draft, state.players.size(), command.profile);
  recompute_result(draft);
  return {};
}

MaybeRefusal decide_withdraw(Draft& draft, const Withdraw& command) {
  if (auto refusal = withdraw(draft, command)) return refusal;
  recompute_result(draft);
  return {};
}

MaybeRefusal edit(Draft& draft, const Edit& command) {
  const State& state = draft.state();
  const auto details = checked_details(state, command);
  if (!details) return details.refusal();
  const Settings old = state.settings;
  const bool is_edited = *details != state.planned.details;
  const bool has_new_handicaps = std::ranges::any_of(command.profiles, [&](const SetProfile& set) {
    const auto player = state.players.look_up(set.player);
    return player && changed_profile(state, *player, set.change) != state.profile_of(*player);
  });
  // Also for new handicaps alone, so that an audit knows the move by it.
  if (is_edited || has_new_handicaps) draft.emit(MatchEdited{*details});
  if (auto refusal = change_profiles(draft, command.profiles)) return refusal;
  if (auto refusal = shorten(draft, command.shortening)) return refusal;
  const Settings& now = state.settings;
  const bool is_shortened = now.rounds != old.rounds || now.all_hole_numbers() != old.all_hole_numbers();
  if (!is_edited && !is_shortened && !has_new_handicaps)
    return refuse(Code::no_change, "the match is like that already");
  if (is_shortened || has_new_handicaps || now.details.par != old.details.par ||
      now.details.points != old.details.points)
    recompute_result(draft);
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
  const auto event = decide_rename(draft.state(), command);
  if (!event) return event.refusal();
  if (is_taken(draft.state(), command.name, event->player)) return name_is_taken(command.name);
  draft.emit(*event);
  return {};
}

MaybeRefusal rename_with_form(Draft& draft, const RenameWithForm& command) {
  if (auto refusal = rename(draft, command.rename)) return refusal;
  return set_profile(draft, {command.rename.name, {.form = command.form}});
}

MaybeRefusal end(Draft& draft) {
  if (draft.state().is_over()) return game_is_over(draft.state());
  draft.emit(GameEnded{places_when_ended(draft.state())});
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
                     [&](const Join& asked) { return decide_join(draft, asked); },
                     [&](const Withdraw& asked) { return decide_withdraw(draft, asked); },
                     [&](const Edit& asked) { return edit(draft, asked); },
                     [&](const SetProfile& asked) { return set_profile(draft, asked); },
                     [&](const RecordPlayoff& asked) { return play_off(draft, asked); },
                     [&](const Rename& asked) { return rename(draft, asked); },
                     [&](const RenameWithForm& asked) { return rename_with_form(draft, asked); },
                     [&](const End&) { return end(draft); },
                     [&](const Void& asked) { return void_game(draft, asked); },
                 },
                 command);
  if (refusal) return *refusal;
  return std::move(draft).decided();
}

}  // namespace gamelog::minigolf
