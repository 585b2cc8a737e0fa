#include "present/minigolf/presenter.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "games/minigolf/results.hpp"
#include "present/common_text.hpp"

namespace gamelog::present {
namespace {

using namespace minigolf;

Cell if_played(int holes_played, int total) { return holes_played > 0 ? Cell(total) : Cell(); }

Table leaderboard_table(const State& state, const Display& display) {
  const bool by_round = state.settings.rounds > 1;
  Table table{{display.say("Place"), display.say("Player"), display.say("Total")}};
  if (state.is_club()) {
    table.header.push_back(display.say("Holes"));
    for (int round = 1; by_round && round <= state.settings.rounds; ++round)
      table.header.push_back(display.say("R{}", round));
    table.header.push_back(display.say("Holes in one"));
  }
  for (const Tally& tally : leaderboard_of(state)) {
    const std::string name =
        state.players.name(tally.player) + (tally.withdrawn ? " (" + display.say("withdrawn") + ")" : "");
    Row& row = table.rows.emplace_back(Row{tally.place, name, if_played(tally.holes_played, tally.total)});
    if (!state.is_club()) continue;
    row.emplace_back(tally.holes_played);
    for (int round = 0; by_round && round < state.settings.rounds; ++round) {
      row.push_back(if_played(tally.rounds[round].holes_played, tally.rounds[round].total));
    }
    row.emplace_back(tally.holes_in_one);
  }
  return table;
}

/// A player a row and a hole a column, as on a paper scorecard.
Table round_table(const State& state, int round, const Display& display) {
  Table table{.header = {state.settings.rounds > 1 ? display.say("Round {}", round) : display.say("Hole")},
              .repeats_first_column = true};
  for (int hole = 1; hole <= state.settings.holes; ++hole) table.header.push_back(std::to_string(hole));
  table.header.push_back(display.say("Total"));
  for (const PlayerNumber player : state.players.in_order()) {
    Row& row = table.rows.emplace_back(Row{state.players.name(player)});
    for (int hole = 1; hole <= state.settings.holes; ++hole)
      row.push_back(cell_of(state.points(round, hole, player)));
    const RoundSoFar so_far = tally_of(state, player).rounds[round - 1];
    row.push_back(if_played(so_far.holes_played, so_far.total));
  }
  return table;
}

Plot running_totals(const State& state, const Display& display) {
  Plot plot{display.say("Running totals"), display.say("Hole"), state.card.holes()};
  for (const Standing& standing : standings_of(state)) {
    Series& series = plot.series.emplace_back(Series{state.players.name(standing.player), {}});
    int sum = 0;
    for (int line = 0; line < state.card.holes(); ++line) {
      const auto points = state.card.points(line, standing.player - 1);
      if (!points) break;
      series.values.push_back(sum += *points);
    }
  }
  return plot;
}

std::string setup_line(const State& state, const Display& display) {
  const Settings& settings = state.settings;
  if (!state.is_club()) return display.say("Holes: {}", settings.holes);
  return display.say("Rounds: {} · holes: {} · cap: {}", settings.rounds, settings.holes,
                     settings.cap.value_or(usual_cap)) +
         (settings.season ? " · " + display.say("season: {}", *settings.season) : "");
}

}  // namespace

Lines situation(const State& state, const Display& display) {
  const auto turn = state.next_turn();
  if (!turn || state.voided) return {};
  return {display.say("Next: {}, hole {}, stroke {}", display.bold(state.players.name(turn->player + 1)),
                      turn->hole + 1, turn->stroke)};
}

Report report_of(const State& state, const Extras& /*extras*/, const Display& display) {
  Report report{.title = {}, .summary = {setup_line(state, display)}, .plot = running_totals(state, display)};
  append(report.summary, winners_lines(state, display));
  report.sections.push_back({display.say("Leaderboard"), leaderboard_table(state, display)});
  for (int round = 1; round <= state.settings.rounds; ++round) {
    report.sections.push_back(
        {display.say(state.settings.rounds > 1 ? phrase("Round {}") : phrase("Scorecard"), round),
         round_table(state, round, display)});
  }
  return report;
}

std::string overview(const State& state, const Extras& /*extras*/, const Display& display) {
  Report report = report_of(state, {}, display);
  append(report.summary, situation(state, display));
  std::string text = text_of(report.summary);
  for (const Section& section : report.sections) text += '\n' + text_table(section.table, display);
  return text;
}

Table spreadsheet_of(const State& state) {
  Table table = table_of(state);
  if (!state.is_club()) return table;
  table.header.insert(table.header.begin(), {"Round", "Hole"});
  for (int line = 0; line < state.card.holes(); ++line) {
    Row& row = table.rows[line];
    row.insert(row.begin(), {(line / state.settings.holes) + 1, (line % state.settings.holes) + 1});
  }
  std::vector<Tally> tallies = leaderboard_of(state);
  std::ranges::sort(tallies, {}, &Tally::player);
  const auto add_row = [&](const Cell& round, const char* heading, const auto& cell_for) {
    Row& row = table.rows.emplace_back(Row{round, heading});
    for (const Tally& tally : tallies) row.push_back(cell_for(tally));
  };
  for (int round = 0; state.settings.rounds > 1 && round < state.settings.rounds; ++round) {
    add_row(round + 1, "Total", [&](const Tally& tally) {
      return if_played(tally.rounds[round].holes_played, tally.rounds[round].total);
    });
  }
  add_row({}, "Total", [](const Tally& tally) { return if_played(tally.holes_played, tally.total); });
  add_row({}, "Place", [](const Tally& tally) { return Cell(tally.place); });
  add_row({}, "Holes played", [](const Tally& tally) { return Cell(tally.holes_played); });
  add_row({}, "Holes in one", [](const Tally& tally) { return Cell(tally.holes_in_one); });
  add_row({}, "Withdrawn", [](const Tally& tally) { return tally.withdrawn ? Cell("yes") : Cell(); });
  return table;
}

}  // namespace gamelog::present
