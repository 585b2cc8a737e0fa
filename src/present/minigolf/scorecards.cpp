#include "present/minigolf/scorecards.hpp"

#include <algorithm>
#include <numeric>

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/groups.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/options.hpp"
#include "games/minigolf/tally.hpp"
#include "present/common_text.hpp"
#include "present/minigolf/presenter.hpp"

namespace gamelog::present {
namespace {

using namespace minigolf;
using Group = std::vector<PlayerNumber>;

/// More would leave no room for a pencil.
constexpr int most_holes_across = 18;

/// A column that is empty for everyone is left out.
PrintedTable start_list(const State& state, const std::vector<Group>& groups, const Display& display) {
  PrintedTable table{{0.09, 0.32, 0.18, 0.21, 0.1, 0.1},
                     {{display.say("Group"), display.say("Player"), display.say("Class"), display.say("Team"),
                       display.say("Handicap"), display.say("So far")}}};
  for (int number = 1; const Group& group : groups) {
    for (const PlayerNumber player : group) {
      const Profile& profile = state.profile_of(player);
      const Tally tally = tally_of(state, player);
      table.rows.push_back({player == group.front() ? std::to_string(number++) : "",
                            state.players.name(player), profile.player_class.value_or(""),
                            profile.team.value_or(""), cell_text(cell_of(profile.handicap)),
                            tally.holes_played > 0 ? std::to_string(tally.total) : ""});
    }
  }
  for (int column = count_of(table.widths) - 1; column > 1; --column) {
    if (std::any_of(table.rows.begin() + 1, table.rows.end(),
                    [&](const Lines& row) { return !row[column].empty(); }))
      continue;
    table.widths.erase(table.widths.begin() + column);
    for (Lines& row : table.rows) row.erase(row.begin() + column);
  }
  return table;
}

/// The holes from `first` to `last` of one round. The round's last table has the total.
PrintedTable holes_table(const State& state, const Group& group, int round, int first, int last,
                         const Display& display) {
  const std::vector<int>& par = state.settings.details.par;
  const double hole_width = 0.69 / std::clamp(state.settings.holes, 12, most_holes_across);
  PrintedTable table{.widths = {0.23}, .heading_rows = par.empty() ? 1 : 2, .is_to_fill_in = true};
  Lines holes{state.settings.rounds > 1 ? display.say("Round {}", round) : display.say("Hole")};
  Lines pars{display.say("Par")};
  for (int hole = first; hole <= last; ++hole) {
    table.widths.push_back(hole_width);
    holes.push_back(std::to_string(state.settings.hole_number(hole - 1)));
    if (!par.empty()) pars.push_back(std::to_string(par[hole - 1]));
  }
  if (last == state.settings.holes) {
    table.widths.push_back(0.08);
    holes.push_back(display.say("Total"));
    pars.push_back(std::to_string(std::accumulate(par.begin(), par.end(), 0)));
  }
  table.rows = {holes};
  if (!par.empty()) table.rows.push_back(pars);
  for (const PlayerNumber player : group) table.rows.push_back({state.players.name(player)});
  return table;
}

std::vector<PrintedTable> scorecard(const State& state, const Group& group, const std::vector<int>& rounds,
                                    const Display& display) {
  std::vector<PrintedTable> tables;
  for (const int round : rounds) {
    for (int first = 1; first <= state.settings.holes; first += most_holes_across)
      tables.push_back(holes_table(state, group, round, first,
                                   std::min(first + most_holes_across - 1, state.settings.holes), display));
  }
  PrintedTable signatures{
      .widths = {0.23, 0.385, 0.385},
      .rows = {{"", display.say("Player's signature"), display.say("Marker's signature")}},
      .is_to_fill_in = true};
  for (const PlayerNumber player : group) signatures.rows.push_back({state.players.name(player)});
  tables.push_back(signatures);
  return tables;
}

}  // namespace

PdfJob scorecards_job(const History& game, const Field& request, const Display& display) {
  const State& state = game.game().state<minigolf::Rules>();
  const Field size = request[minigolf::options::group_size];
  const Field order = request[minigolf::options::start_order];
  const std::vector<Group> groups =
      groups_of(state, size ? size.integer(1, limits::golfers.most) : usual_group_size,
                static_cast<StartOrder>(order ? order.choice(start_order_names) : 0));
  if (groups.empty())
    fail(Code::no_such_player, "nobody is playing in game {}; add the players with {}", game.id(),
         commands::join);

  PdfJob job = read_pdf_job(request);
  job.title = state.identity.name.value_or(display.say("Game {}", game.id()));
  Lines facts;
  if (const auto date = game.date()) facts.push_back(*date);
  append(facts, details_parts(state.settings.details, display));
  const std::string subheading = join(facts, " · ");
  job.sheets.push_back({fmt::format("{} · {}", job.title, display.say("Start list")),
                        subheading,
                        {start_list(state, groups, display)}});
  const std::vector<int> rounds = rounds_to_play(state);
  for (int number = 1; const Group& group : groups) {
    job.sheets.push_back(
        {fmt::format("{} · {}", job.title, display.say("Group {}", number++)),
         subheading + " · " +
             display.say("x is a pick-up, and scores {}", state.settings.cap.value_or(usual_cap)),
         scorecard(state, group, rounds, display)});
  }
  return job;
}

}  // namespace gamelog::present
