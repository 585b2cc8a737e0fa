// Works out which command a recorded move answers, so that `verify` can decide it again.
#include "games/common/audit.hpp"

#include <algorithm>

#include "core/util.hpp"
#include "games/minigolf/details.hpp"
#include "games/minigolf/rules.hpp"
#include "games/minigolf/shortening.hpp"

namespace gamelog::minigolf {
namespace {

using Events = std::span<const Event>;

std::vector<Entry> entries_in(Events move, const Roster& players) {
  std::vector<Entry> entries;
  for (const HoleScored& scored : events_of<HoleScored>(move)) {
    const auto strokes = scored.points ? std::optional(std::max(*scored.points, 1)) : std::nullopt;
    entries.push_back({players.name(scored.player), scored.round, scored.hole, strokes, scored.picked_up});
  }
  return entries;
}

std::vector<Total> totals_in(Events move, const Roster& players) {
  std::vector<Total> totals;
  for (const RoundScored& scored : events_of<RoundScored>(move))
    totals.push_back({players.name(scored.player), scored.round, scored.total});
  return totals;
}

std::vector<SetProfile> profiles_in(Events move, const Roster& players) {
  std::vector<SetProfile> profiles;
  for (const ProfileSet& set : events_of<ProfileSet>(move))
    profiles.push_back({players.name(set.player), change_to(set.profile)});
  return profiles;
}

Command reconstruct_rename(const Rename& rename, Events move) {
  const std::vector<ProfileSet> set = events_of<ProfileSet>(move);
  return set.empty() ? Command(rename) : RenameWithForm{rename, set.front().profile.form.value_or(Form())};
}

Command reconstruct_creation(const GameCreated& created, Events move) {
  const Roster players = roster_after({}, move);
  Create command{.identity = created.identity,
                 .settings = created.settings,
                 .players = players.names(),
                 .origin = created.origin,
                 .course_from = created.course_from};
  if (created.settings.scoring == Scoring::club) {
    command.entries = entries_in(move, players);
    command.totals = totals_in(move, players);
    command.profiles = profiles_in(move, players);
    for (const PlayerWithdrew& left : events_of<PlayerWithdrew>(move))
      command.withdrawn.push_back({players.name(left.player), false, left.exit});
  }
  return command;
}

Command reconstruct_score(const State& state, Events move) {
  const auto has_former = [](const HoleScored& scored) { return scored.former_points.has_value(); };
  return Score{
      .entries = entries_in(move, state.players),
      .correct = true,
      .records_former = state.has_rules(3) || std::ranges::any_of(events_of<HoleScored>(move), has_former),
      .is_late = true};
}

Command reconstruct_edit(const State& state, Events move) {
  Edit command;
  for (const MatchEdited& edited : events_of<MatchEdited>(move)) command = change_to(edited.details);
  command.profiles = profiles_in(move, state.players);
  for (const MatchShortened& kept : events_of<MatchShortened>(move)) {
    command.shortening = {closed_holes(state.planned, kept.open_holes), std::nullopt, kept.rounds};
    command.shortening.closed_holes.push_back(0);
  }
  return command;
}

Command reconstruct_join(const PlayerJoined& joined, Events move) {
  Join command{joined.name};
  for (const ProfileSet& set : events_of<ProfileSet>(move)) command.profile = change_to(set.profile);
  return command;
}

/// Such a move may start by dropping the play-offs that the new one replaces.
Result<Command> reconstruct_playoff(const State& state, Events move) {
  const std::vector<PlayoffRecorded> recorded = events_of<PlayoffRecorded>(move);
  if (recorded.empty() || !state.is_club()) return unexpected_first_event();
  RecordPlayoff command{{}, recorded.front().playoff.player_class};
  for (const PlayerNumber player : recorded.front().playoff.order)
    command.order.push_back(state.players.name(player));
  return Command(command);
}

}  // namespace

Result<Command> Rules::reconstruct_command(const State& state, Events move) {
  using Answer = Result<Command>;
  const auto in_club = [&](const Command& command) {
    return state.is_club() ? Answer(command) : unexpected_first_event();
  };
  const auto name = [&](const auto& event) { return state.players.name(event.player); };
  return std::visit(
      Overloaded{
          [&](const GameCreated& event) -> Answer { return reconstruct_creation(event, move); },
          [&](const StrokePlayed& event) -> Answer { return Command(Hit{event.holed}); },
          [&](const HoleScored&) -> Answer { return in_club(reconstruct_score(state, move)); },
          [&](const PlayerJoined& event) -> Answer { return in_club(reconstruct_join(event, move)); },
          [&](const RoundScored&) -> Answer {
            return in_club(Score{
                .entries = {}, .correct = true, .totals = totals_in(move, state.players), .is_late = true});
          },
          [&](const MatchEdited&) -> Answer { return in_club(reconstruct_edit(state, move)); },
          [&](const MatchShortened&) -> Answer { return in_club(reconstruct_edit(state, move)); },
          [&](const ProfileSet& event) -> Answer {
            return in_club(SetProfile{name(event), change_to(event.profile)});
          },
          [&](const PlayoffRecorded&) -> Answer { return reconstruct_playoff(state, move); },
          [&](const PlayoffDropped&) -> Answer { return reconstruct_playoff(state, move); },
          [&](const ResultsDetailed&) -> Answer { return unexpected_first_event(); },
          [&](const PlayerWithdrew& event) -> Answer {
            const bool is_alone = events_of<PlayerWithdrew>(move).size() == 1;
            return in_club(Withdraw{is_alone ? std::optional(name(event)) : std::nullopt, false, event.exit});
          },
          [&](const PlayerReturned& event) -> Answer { return in_club(Withdraw{name(event), true}); },
          [&](const PlayerRenamed& event) -> Answer {
            return reconstruct_rename({name(event), event.name}, move);
          },
          [&](const GameEnded&) -> Answer { return Command(End{}); },
          [&](const GameVoided& event) -> Answer { return Command(Void{event.reason}); },
          [&](const GameFinished&) -> Answer { return unexpected_first_event(); },
          [&](const GameReopened&) -> Answer { return unexpected_first_event(); },
      },
      move.front());
}

std::vector<AuditNote> Rules::audit_notes_on(const State& /*state*/, const Event& event, NoteContext how) {
  const auto* renamed = std::get_if<PlayerRenamed>(&event);
  if (renamed == nullptr || how.is_undone || !how.was_over) return {};
  return {late_rename_note(*renamed, after_the_end)};
}

}  // namespace gamelog::minigolf
