#include <algorithm>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/audit.hpp"
#include "games/minigolf/results.hpp"
#include "games/minigolf/scoring.hpp"
#include "present/common_text.hpp"
#include "present/minigolf/presenter.hpp"

namespace gamelog::present {
namespace {

using namespace minigolf;

std::string points_text(const HoleScored& score, const Display& display) {
  return score.points ? score_text(*score.points, score.picked_up) : display.say("cleared");
}

Lines correction_lines(const State& state, const std::vector<HoleScored>& scores, const Display& display) {
  Lines parts;
  for (const HoleScored& score : scores) {
    if (!score.former_points) continue;
    parts.push_back(display.say("{}, hole {}", state.players.name(score.player), score.hole) + ": " +
                    score_text(*score.former_points, score.former_picked_up) + " → " +
                    points_text(score, display));
  }
  return parts.empty() ? Lines() : Lines{display.say("Corrected: {}.", some_of(parts, "; "))};
}

std::string scores_line(const State& state, const std::vector<HoleScored>& scores, const Display& display) {
  const HoleScored& first = scores.front();
  const auto all_share = [&](const auto& part) {
    return std::ranges::all_of(scores, [&](const HoleScored& score) {
      return score.round == first.round && score.*part == first.*part;
    });
  };
  const bool one_hole = all_share(&HoleScored::hole);
  if (!one_hole && !all_share(&HoleScored::player)) return display.say("Scores entered: {}.", scores.size());
  Lines parts;
  for (const HoleScored& score : scores) {
    parts.push_back((one_hole ? state.players.name(score.player) + " " : "") + points_text(score, display));
  }
  const std::string round = state.settings.rounds > 1 ? display.say("Round {}", first.round) + " · " : "";
  return round + (one_hole ? display.say("Hole {}: {}.", first.hole, some_of(parts))
                           : display.say("{}, holes {}–{}: {}.", state.players.name(first.player), first.hole,
                                         scores.back().hole, join(parts, " ")));
}

std::string so_far_line(const State& state, PlayerNumber player, const Display& display) {
  const Sums& sums = state.sums_of(player);
  const bool has_par = !state.settings.details.par.empty();
  const std::string total =
      std::to_string(sums.total) + (has_par ? " (" + cell_text(Signed{sums.to_par()}) + ")" : "");
  return display.say(plural("{1}: {2} after {3} of {0} hole, place {4}",
                            "{1}: {2} after {3} of {0} holes, place {4}", state.card.holes(),
                            state.players.name(player), total, sums.holes_played,
                            place_in_club(state, player)));
}

Lines hole_lines(const State& state, const std::vector<HoleScored>& scores, const Display& display) {
  if (scores.empty()) return {};
  Lines lines{scores_line(state, scores, display)};
  append(lines, correction_lines(state, scores, display));
  if (state.is_club() && scores.front().player == scores.back().player)
    lines.push_back(so_far_line(state, scores.front().player, display));
  return lines;
}

Lines totals_lines(const State& state, const std::vector<RoundScored>& totals, const Display& display) {
  if (totals.empty()) return {};
  if (std::ranges::count(totals, totals.front().round, &RoundScored::round) < std::ssize(totals))
    return {display.say("Totals entered: {}.", totals.size())};
  Lines parts;
  for (const auto& [round, player, total, former] : totals) {
    parts.push_back(fmt::format("{} {}{}", state.players.name(player),
                                former ? fmt::format("{} → ", *former) : "",
                                total ? std::to_string(*total) : display.say("cleared")));
  }
  return {display.say("Totals of round {}: {}.", totals.front().round, some_of(parts))};
}

Lines score_lines(const State& state, std::span<const Event> move, const Display& display) {
  const std::vector<RoundScored> totals = events_of<RoundScored>(move);
  const std::vector<HoleScored> holes = events_of<HoleScored>(move);
  const bool is_of_totals = std::holds_alternative<RoundScored>(move.front());
  Lines lines = is_of_totals ? Lines() : hole_lines(state, holes, display);
  append(lines, totals_lines(state, totals, display));
  if (is_of_totals && !holes.empty())
    lines.push_back(display.say("Scores on holes replaced: {}.", holes.size()));
  if (is_of_totals && totals.size() == 1) lines.push_back(so_far_line(state, totals.front().player, display));
  return lines;
}

Lines exit_lines(const State& state, const std::vector<PlayerWithdrew>& events, const Display& display) {
  Lines lines;
  Lines absent;
  for (const auto& [player, exit] : events) {
    const std::string& name = state.players.name(player);
    constexpr std::array words{phrase("{} withdraws."), phrase("{} is disqualified."),
                               phrase("{} misses the cut.")};
    exit == Exit::absent ? absent.push_back(name)
                         : lines.push_back(display.say(words.at(static_cast<std::size_t>(exit)), name));
  }
  if (!absent.empty()) lines.push_back(display.say("Absent: {}.", some_of(absent)));
  return lines;
}

Lines setup_lines(const State& state, std::span<const Event> move, const Display& display) {
  Lines lines;
  for (const GameCreated& event : events_of<GameCreated>(move)) {
    lines.push_back(display.say("New game of {}.", event.identity.kind));
    if (event.course_from) lines.push_back(display.sentence(what_was_copied(event.settings)));
  }
  for (const MatchShortened& event : events_of<MatchShortened>(move)) {
    const Lines left_out = shortening_lines(state, event, display);
    append(lines, left_out.empty() ? Lines{display.say("Every hole and round counts again.")} : left_out);
  }
  return lines;
}

std::string names_of(const State& state, const std::vector<PlayerNumber>& players, const Display& display) {
  Lines names;
  for (const PlayerNumber player : players) names.push_back(state.players.name(player));
  return display.say(some_of(names));
}

Lines profile_lines(const State& state, const std::vector<ProfileSet>& events, const Display& display) {
  if (count_of(events) > most_players_listed)
    return {display.say("{} players have a class, a team or a handicap.", events.size())};
  Lines lines;
  for (const auto& [player, profile] : events) {
    Lines parts;
    if (profile.player_class) parts.push_back(display.say("class {}", *profile.player_class));
    if (profile.team) parts.push_back(display.say("team {}", *profile.team));
    if (profile.handicap)
      parts.push_back(display.say(profile.form ? phrase("handicap {} from form") : phrase("handicap {}"),
                                  *profile.handicap));
    lines.push_back(
        fmt::format("{}: {}.", state.players.name(player),
                    parts.empty() ? display.say("no class, team or handicap") : join(parts, ", ")));
  }
  return lines;
}

std::string edit_line(const Details& details, const Display& display) {
  Lines parts = details_parts(details, display);
  if (details.date) parts.insert(parts.begin(), display.say("date: {}", *details.date));
  if (details.team_best) parts.push_back(display.say("cards a team: {}", *details.team_best));
  return display.say("The match is edited. It now has {}.",
                     parts.empty() ? display.say("no season, course or par") : join(parts, " · "));
}

Lines playoff_lines(const State& state, std::span<const Event> move, const Display& display) {
  const std::vector<PlayoffRecorded> recorded = events_of<PlayoffRecorded>(move);
  Lines lines;
  for (const PlayoffDropped& event : events_of<PlayoffDropped>(move)) {
    lines.push_back(display.bold(
        display.say(recorded.empty() ? phrase("The play-off among {} is dropped, since that tie has changed.")
                                     : phrase("The earlier play-off among {} is replaced."),
                    names_of(state, event.playoff.tied, display))));
  }
  for (const PlayoffRecorded& event : recorded) lines.push_back(playoff_line(state, event.playoff, display));
  return lines;
}

}  // namespace

Message what_was_copied(const Settings& settings) {
  const Message holes = plural("{} hole", "{} holes", settings.holes);
  return message("as last time on {}: {}", settings.details.course.value_or(""),
                 settings.par() > 0 ? joined({holes, message("par {}", settings.par())}, ", ") : holes);
}

std::string playoff_line(const State& state, const Playoff& playoff, const Display& display) {
  std::vector<PlayerNumber> others = playoff.tied;
  std::erase_if(others, [&](PlayerNumber player) { return contains(playoff.order, player); });
  std::string result = names_of(state, playoff.order, display);
  if (!others.empty()) result = display.say("{}, ahead of {}", result, names_of(state, others, display));
  return playoff.player_class ? display.say("Play-off in {}: {}.", *playoff.player_class, result)
                              : display.say("Play-off: {}.", result);
}

Lines narrate(const State& state, std::span<const Event> move, const Display& display) {
  Lines lines = setup_lines(state, move, display);
  append(lines, arrival_lines(events_of<PlayerJoined>(move), events_of<PlayerRenamed>(move), display));
  append(lines, profile_lines(state, events_of<ProfileSet>(move), display));
  for (const MatchEdited& event : events_of<MatchEdited>(move))
    lines.push_back(edit_line(event.details, display));
  for (const StrokePlayed& event : events_of<StrokePlayed>(move)) {
    lines.push_back(display.say(
        event.holed ? phrase("Hole {}, stroke {}: {} is in!") : phrase("Hole {}, stroke {}: {} misses."),
        event.hole, event.stroke, state.players.name(event.player)));
  }
  append(lines, score_lines(state, move, display));
  append(lines, exit_lines(state, events_of<PlayerWithdrew>(move), display));
  for (const PlayerReturned& event : events_of<PlayerReturned>(move))
    lines.push_back(display.say("{} is back in the match.", state.players.name(event.player)));
  append(lines, playoff_lines(state, move, display));
  if (!events_of<GameReopened>(move).empty())
    lines.push_back(display.say("A card is incomplete again, so the match goes on."));
  append(lines, closing_lines(state, events_of<GameFinished>(move), events_of<GameEnded>(move), display));
  return lines;
}

}  // namespace gamelog::present
