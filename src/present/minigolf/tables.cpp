#include "present/minigolf/tables.hpp"

#include <algorithm>
#include <map>

#include <functional>
#include <numeric>
#include "core/text.hpp"
#include "games/minigolf/results.hpp"

namespace gamelog::present {
namespace {

using namespace minigolf;

struct Column {
  std::string heading;
  std::function<Cell(const Tally&)> cell;
};

Table table_with(const std::vector<Column>& columns, const std::vector<Tally>& tallies) {
  Table table;
  for (const Column& column : columns) table.header.push_back(column.heading);
  for (const Tally& tally : tallies) {
    Row& row = table.rows.emplace_back();
    for (const Column& column : columns) row.push_back(column.cell(tally));
  }
  return table;
}

template <class Fact>
bool anyone_has(const State& state, Fact Profile::* fact) {
  return std::ranges::any_of(state.profiles,
                             [&](const Profile& profile) { return (profile.*fact).has_value(); });
}

/// The place, the name and the total, which every table of players begins with.
std::vector<Column> first_columns(const State& state, const Column& place, const Display& display) {
  std::vector<Column> columns{
      place,
      {display.say("Player"),
       [&](const Tally& tally) {
         const Phrase why = tally.disqualified ? phrase("disqualified") : phrase("withdrawn");
         return state.players.name(tally.player) + (tally.withdrawn ? " (" + display.say(why) + ")" : "");
       }},
      {display.say("Total"), [](const Tally& tally) { return if_played(tally.holes_played, tally.total); }}};
  if (!state.settings.details.par.empty()) {
    columns.push_back({display.say("To par"), [](const Tally& tally) {
                         return if_played(tally.holes_played, Signed{tally.to_par.value_or(0)});
                       }});
  }
  return columns;
}

void add_club_columns(const State& state, const Display& display, std::vector<Column>& columns) {
  columns.push_back({display.say("Holes"), &Tally::holes_played});
  for (int round = 0; state.settings.rounds > 1 && round < state.settings.rounds; ++round) {
    columns.push_back({display.say("R{}", round + 1), [round](const Tally& tally) {
                         return if_played(tally.rounds[round].holes_played, tally.rounds[round].total);
                       }});
  }
  columns.push_back({display.say("Holes in one"), &Tally::holes_in_one});
  // Without a table of teams, this is the only place to see them.
  if (anyone_has(state, &Profile::team) && !state.settings.details.team_best) {
    columns.push_back({display.say("Team"),
                       [&](const Tally& tally) { return state.profile_of(tally.player).team.value_or(""); }});
  }
}

/// They are in no total yet, but explain the places.
void add_strokes_in_play(const State& state, const Display& display, std::vector<Column>& columns) {
  const auto turn = state.card.next_turn();
  if (!turn || state.settings.scoring != Scoring::hits) return;
  columns.push_back(
      {display.say("Misses on hole {}", turn->hole + 1), [&state, hole = turn->hole](const Tally& tally) {
         return state.card.points(hole, tally.player - 1) ? Cell()
                                                          : Cell(state.card.strokes(hole, tally.player - 1));
       }});
}

Section leaderboard_section(const State& state, const std::vector<Tally>& tallies, const Display& display) {
  std::vector<Column> columns = first_columns(state, {display.say("Place"), &Tally::place}, display);
  state.is_club() ? add_club_columns(state, display, columns) : add_strokes_in_play(state, display, columns);
  return {display.say("Leaderboard"), table_with(columns, tallies)};
}

void add_class_sections(const State& state, const std::vector<Tally>& tallies, const Display& display,
                        std::vector<Section>& sections) {
  std::map<std::string, std::vector<Tally>> classes;
  for (const Tally& tally : tallies) {
    if (const auto& name = state.profile_of(tally.player).player_class)
      classes[fold_case(*name)].push_back(tally);
  }
  for (auto& [folded, members] : classes) {
    std::ranges::stable_sort(members, {}, &Tally::class_place);
    const std::string name = state.profile_of(members.front().player).player_class.value_or("");
    const Column place{display.say("Place in {}", name),
                       [](const Tally& tally) { return cell_of(tally.class_place); }};
    sections.push_back(
        {display.say("Class {}", name), table_with(first_columns(state, place, display), members)});
  }
}

Section net_section(const State& state, std::vector<Tally> tallies, const Display& display) {
  std::ranges::stable_sort(tallies, {}, [](const Tally& tally) {
    return std::tuple(tally.withdrawn, !tally.net_place, tally.net_place);
  });
  std::vector<Column> columns = first_columns(
      state, {display.say("Net place"), [](const Tally& tally) { return cell_of(tally.net_place); }},
      display);
  columns.resize(3);
  columns.push_back({display.say("Handicap"),
                     [&](const Tally& tally) { return cell_of(state.profile_of(tally.player).handicap); }});
  columns.push_back({display.say(phrase_in("strokes", "Net")),
                     [](const Tally& tally) { return if_played(tally.holes_played, tally.net); }});
  return {display.say("With handicaps"), table_with(columns, tallies)};
}

Section teams_section(const State& state, const std::vector<TeamPlace>& teams, const Display& display) {
  Table table{{display.say("Place"), display.say("Team"), display.say("Total"),
               display.say("Cards that count (best {})", state.settings.details.team_best.value_or(0))}};
  for (const TeamPlace& team : teams) {
    Lines names;
    for (const PlayerNumber player : team.counted) names.push_back(state.players.name(player));
    table.rows.push_back(
        {team.place, team.team, team.counted.empty() ? Cell() : Cell(team.total), join(names, ", ")});
  }
  return {display.say("Teams"), table};
}

/// A player a row and a hole a column, as on a paper scorecard.
Table round_table(const State& state, int round, const Display& display) {
  Table table{.header = {state.settings.rounds > 1 ? display.say("Round {}", round) : display.say("Hole")},
              .repeats_first_column = true};
  for (int index = 0; index < state.settings.holes; ++index)
    table.header.push_back(std::to_string(state.settings.hole_number(index)));
  table.header.push_back(display.say("Total"));
  if (const std::vector<int>& par = state.settings.details.par; !par.empty()) {
    Row& row = table.rows.emplace_back(Row{display.say("Par")});
    row.insert(row.end(), par.begin(), par.end());
    row.emplace_back(std::accumulate(par.begin(), par.end(), 0));
  }
  for (const PlayerNumber player : state.players.in_order()) {
    Row& row = table.rows.emplace_back(Row{state.players.name(player)});
    for (int index = 0; index < state.settings.holes; ++index)
      row.push_back(cell_of(state.points(round, state.settings.hole_number(index), player)));
    const RoundSoFar so_far = tally_of(state, player).rounds[round - 1];
    row.push_back(if_played(so_far.holes_played, so_far.total));
  }
  return table;
}

}  // namespace

std::vector<Section> tables_of(const State& state, const Display& display) {
  const std::vector<Tally> tallies = leaderboard_of(state);
  std::vector<Section> sections{leaderboard_section(state, tallies, display)};
  add_class_sections(state, tallies, display, sections);
  if (anyone_has(state, &Profile::handicap)) sections.push_back(net_section(state, tallies, display));
  if (const auto teams = teams_of(state); !teams.empty())
    sections.push_back(teams_section(state, teams, display));
  for (int round = 1; round <= state.settings.rounds; ++round) {
    sections.push_back(
        {display.say(state.settings.rounds > 1 ? phrase("Round {}") : phrase("Scorecard"), round),
         round_table(state, round, display)});
  }
  return sections;
}

Cell if_played(int holes_played, Cell value) { return holes_played > 0 ? std::move(value) : Cell(); }

}  // namespace gamelog::present
