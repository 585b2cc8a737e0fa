#include <algorithm>

#include "core/text.hpp"
#include "games/common/audit.hpp"
#include "games/minigolf/results.hpp"
#include "present/common_text.hpp"
#include "present/minigolf/presenter.hpp"

namespace gamelog::present {
namespace {

using namespace minigolf;

std::string points_text(const HoleScored& score, const Display& display) {
  if (!score.points) return display.say("cleared");
  return score.picked_up ? fmt::format("x ({})", *score.points) : std::to_string(*score.points);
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
  return round + (one_hole ? display.say("Hole {}: {}.", first.hole, listed(parts, display))
                           : display.say("{}, holes {}–{}: {}.", state.players.name(first.player), first.hole,
                                         scores.back().hole, join(parts, " ")));
}

std::string so_far_line(const State& state, PlayerNumber player, const Display& display) {
  const std::vector<Tally> tallies = leaderboard_of(state);
  const auto found = std::ranges::find(tallies, player, &Tally::player);
  const Tally tally = found != tallies.end() ? *found : tally_of(state, player);
  return display.say(plural("{1}: {2} after {3} of {0} hole, place {4}",
                            "{1}: {2} after {3} of {0} holes, place {4}", state.card.holes(),
                            state.players.name(player), tally.total, tally.holes_played, tally.place));
}

}  // namespace

Lines narrate(const State& state, std::span<const Event> move, const Display& display) {
  Lines lines;
  for (const GameCreated& event : events_of<GameCreated>(move))
    lines.push_back(display.say("New game of {}.", event.identity.kind));
  append(lines, arrival_lines(events_of<PlayerJoined>(move), events_of<PlayerRenamed>(move), display));
  for (const StrokePlayed& event : events_of<StrokePlayed>(move)) {
    lines.push_back(display.say(
        event.holed ? phrase("Hole {}, stroke {}: {} is in!") : phrase("Hole {}, stroke {}: {} misses."),
        event.hole, event.stroke, state.players.name(event.player)));
  }
  if (const auto scores = events_of<HoleScored>(move); !scores.empty()) {
    lines.push_back(scores_line(state, scores, display));
    if (state.is_club() && scores.front().player == scores.back().player)
      lines.push_back(so_far_line(state, scores.front().player, display));
  }
  for (const PlayerWithdrew& event : events_of<PlayerWithdrew>(move))
    lines.push_back(display.say("{} withdraws.", state.players.name(event.player)));
  for (const PlayerReturned& event : events_of<PlayerReturned>(move))
    lines.push_back(display.say("{} is back in the match.", state.players.name(event.player)));
  if (!events_of<GameReopened>(move).empty())
    lines.push_back(display.say("A card is incomplete again, so the match goes on."));
  append(lines, closing_lines(state, events_of<GameFinished>(move), events_of<GameEnded>(move), display));
  return lines;
}

}  // namespace gamelog::present
