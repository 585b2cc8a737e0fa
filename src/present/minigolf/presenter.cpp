#include "present/minigolf/presenter.hpp"

#include <algorithm>
#include <numeric>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/results.hpp"
#include "games/minigolf/shortening.hpp"
#include "present/common_text.hpp"
#include "present/minigolf/tables.hpp"

namespace gamelog::present {
namespace {

using namespace minigolf;

/// Totals alone climb together, so each hole's par, or else its average, is taken off.
double yardstick_of(const State& state, int line) {
  const std::vector<int>& par = state.settings.details.par;
  if (!par.empty()) return par[line % state.settings.holes];
  double sum = 0;
  int scores = 0;
  for (int player = 0; player < state.players.size(); ++player) {
    const auto points = state.card.points(line, player);
    sum += points.value_or(0);
    scores += points ? 1 : 0;
  }
  return sum / std::max(scores, 1);
}

std::optional<Plot> running_totals(const State& state, const Display& display) {
  Plot plot{
      display.say(state.settings.details.par.empty() ? phrase("Running totals, against the field's average")
                                                     : phrase("Running totals, against par")),
      display.say("Hole"), state.card.holes()};
  std::vector<double> yardsticks;
  for (int line = 0; line < state.card.holes(); ++line) yardsticks.push_back(yardstick_of(state, line));
  for (const Standing& standing : standings_of(state)) {
    Series& series = plot.series.emplace_back(Series{state.players.name(standing.player), {0}, 0});
    double sum = 0;
    for (int line = 0; line < state.card.holes(); ++line) {
      const auto points = state.card.points(line, standing.player - 1);
      if (!points) break;
      series.values.push_back(sum += *points - yardsticks[line]);
    }
  }
  std::erase_if(plot.series, [](const Series& series) { return series.values.size() == 1; });
  return plot.series.empty() ? std::nullopt : std::optional(plot);
}

Lines summary_of(const State& state, const Display& display) {
  const Settings& settings = state.settings;
  Lines setup{state.is_club() ? display.say("Rounds: {} · holes: {} · cap: {}", settings.rounds,
                                            settings.holes, settings.cap.value_or(usual_cap))
                              : display.say("Holes: {}", settings.holes)};
  append(setup, details_parts(settings.details, display));
  Lines lines{join(setup, " · ")};
  append(lines, shortening_lines(state, {settings.all_hole_numbers(), settings.rounds}, display));
  append(lines, winners_lines(state, display));
  for (const Playoff& playoff : state.playoffs) lines.push_back(playoff_line(state, playoff, display));
  return lines;
}

}  // namespace

Lines situation(const State& state, const Display& display) {
  const auto turn = state.next_turn();
  if (!turn || state.voided) return {};
  return {display.say("Next: {}, hole {}, stroke {}", display.bold(state.players.name(turn->player + 1)),
                      turn->hole + 1, turn->stroke)};
}

Lines details_parts(const Details& details, const Display& display) {
  Lines parts;
  if (details.season) parts.push_back(display.say("season: {}", *details.season));
  if (details.course) parts.push_back(display.say("course: {}", *details.course));
  if (!details.par.empty())
    parts.push_back(display.say("par: {}", std::accumulate(details.par.begin(), details.par.end(), 0)));
  if (const auto& points = details.points) {
    parts.push_back(
        display.say(points->on == PointsOn::net ? phrase("points by net place: {}") : phrase("points: {}"),
                    points->by_place.empty() ? std::string(field_points) : join(points->by_place, ",")));
  }
  return parts;
}

Lines shortening_lines(const State& state, const MatchShortened& kept, const Display& display) {
  Lines lines;
  if (const std::vector<int> closed = closed_holes(state.planned, kept.open_holes); !closed.empty())
    lines.push_back(display.say(
        plural("Hole {1} is closed.", "The holes {1} are closed.", closed.size(), join(closed, ", "))));
  if (kept.rounds < state.planned.rounds)
    lines.push_back(display.say("The match stops after round {}.", kept.rounds));
  return lines;
}

Report report_of(const State& state, const Extras& /*extras*/, const Display& display) {
  return {.title = {},
          .summary = summary_of(state, display),
          .sections = tables_of(state, display),
          .plot = running_totals(state, display)};
}

std::string overview(const State& state, const Extras& extras, const Display& display) {
  Lines summary = summary_of(state, display);
  if (state.is_club() && extras.date) summary.front().insert(0, *extras.date + " · ");
  append(summary, situation(state, display));
  std::string text = text_of(summary);
  for (const Section& section : tables_of(state, display)) text += '\n' + text_table(section.table, display);
  return text;
}

Table spreadsheet_of(const State& state) {
  Table table = table_of(state);
  if (!state.is_club()) return table;
  table.header.insert(table.header.begin(), {"Round", "Hole"});
  for (int line = 0; line < state.card.holes(); ++line) {
    Row& row = table.rows[line];
    row.insert(row.begin(), {state.round_at(line), state.hole_at(line)});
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
  add_row({}, "Place", [](const Tally& tally) { return if_played(tally.place, tally.place); });
  add_row({}, "Holes played", [](const Tally& tally) { return Cell(tally.holes_played); });
  add_row({}, "Holes in one", [](const Tally& tally) { return Cell(tally.holes_in_one); });
  add_row({}, "Withdrawn", [](const Tally& tally) {
    constexpr std::array<std::string_view, 4> marks{"yes", "DQ", "CUT", "absent"};
    return tally.exit ? Cell(std::string(name_in(marks, *tally.exit))) : Cell();
  });
  return table;
}

}  // namespace gamelog::present
