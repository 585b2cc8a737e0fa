#include "games/common/common_commands.hpp"
#include "games/minigolf/options.hpp"
#include "games/minigolf/request_codec.hpp"
#include "games/minigolf/rules.hpp"

namespace gamelog::minigolf {
namespace {

using namespace options;

KindEntry kind() {
  return {creation_spec("minigolf", "Minigolf: stroke by stroke, or by scorecard",
                        {holes, rules, rounds, cap, season, scores},
                        {"gamelog new minigolf Anna Bruno --holes 9 --play",
                         "gamelog new minigolf --rules club --roster members.txt --rounds 2 --season 2027",
                         "gamelog new minigolf --scores sunday.csv --season 2027"}),
          {scoring_names.begin(), scoring_names.end()}};
}

std::vector<MoveEntry<Command>> moves() {
  return {
      {{.name = "hit",
        .summary = "Play the next minigolf stroke: a miss, unless it is --in",
        .options = {in},
        .examples = {"gamelog hit", "gamelog hit --in"},
        .only_for = {"hits", "holes"},
        .least_role = Role::scorer,
        .first_event = StrokePlayed::type},
       read_hit},
      {{.name = "score",
        .summary = "Enter, correct or clear a player's scores in a club match",
        .options = {required(player), group, required(hole), required(strokes), options::round},
        .examples = {"gamelog score Anna 7 3", "gamelog score Bruno 1 2 1 3 x 2 --round 2",
                     "gamelog score Anna 7 -"},
        .only_for = {"club"},
        .least_role = Role::scorer,
        .first_event = HoleScored::type},
       read_score},
      {join_spec({}, {"club"}), read_join},
      {{.name = "withdraw",
        .summary = "Take a player out of a club match, into last place",
        .options = {required(player), cancel},
        .examples = {"gamelog withdraw Bruno", "gamelog withdraw Bruno --cancel"},
        .only_for = {"club"}},
       read_withdraw},
      rename_entry<Command>(),
      end_entry<Command>(),
      void_entry<Command>(),
  };
}

}  // namespace

const GameTable<Command>& Rules::table() {
  static const GameTable<Command> table{.kinds = {kind()}, .moves = moves(), .rematch = rematch_spec({})};
  return table;
}

}  // namespace gamelog::minigolf
