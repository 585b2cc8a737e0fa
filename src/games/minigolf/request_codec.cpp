#include "games/minigolf/request_codec.hpp"

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/request_codec.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/options.hpp"
#include "games/minigolf/rules.hpp"
#include "games/minigolf/scores_codec.hpp"

namespace gamelog::minigolf {
namespace {

Settings read_settings(const Field& request) {
  Settings settings{.scoring = request[options::scores] ? Scoring::club : Scoring::hits};
  if (const Field rules = request[options::rules])
    settings.scoring = static_cast<Scoring>(rules.choice(scoring_names));
  if (const Field holes = request[options::holes]) settings.holes = holes.count(1, limits::holes);
  if (settings.scoring != Scoring::club) {
    for (const Option& option : {options::rounds, options::cap, options::season, options::scores}) {
      if (request[option])
        fail(Code::bad_usage, "{} belongs to club matches; choose club with {}", option, options::rules);
    }
    return settings;
  }
  if (const Field rounds = request[options::rounds]) settings.rounds = rounds.count(1, limits::rounds);
  settings.cap = request[options::cap] ? request[options::cap].count(1, limits::cap) : usual_cap;
  if (const Field season = request[options::season])
    settings.season = clean_name(season.raw_text(), phrase("the season's name"));
  return settings;
}

}  // namespace

/// One player's run of holes, or with `players`, one hole of a whole group.
Command read_score(const Field& request) {
  const bool for_group = static_cast<bool>(request[options::group]);
  if (for_group && request[options::player])
    fail(Code::bad_usage, "give one player or a whole group, not both");
  const int round = request[options::round] ? request[options::round].integer(1) : 1;
  const int hole = request[options::hole].count(1, limits::holes);
  const std::vector<Field> values = request[options::strokes].items();
  if (values.empty())
    fail(Code::bad_usage, "no score is given; write the strokes, x for a pick-up, or - to clear");

  const std::vector<std::string> group = read_players(request, limits::golfers);
  if (for_group && group.size() != values.size()) {
    fail(Code::bad_value, "{} for {}; give one score a player",
         plural("{} score", "{} scores", values.size()), plural("{} player", "{} players", group.size()));
  }
  Score command;
  for (int at = 0; at < count_of(values); ++at) {
    const Entry place = for_group ? Entry{group[at], round, hole}
                                  : Entry{read_player_name(request[options::player]), round, hole + at};
    command.entries.push_back(read_entry(place, values[at]));
  }
  return command;
}

Command read_hit(const Field& request) { return Hit{request[options::in].flag()}; }

Command read_join(const Field& request) { return Join{read_player_name(request[options::new_player])}; }

Command read_withdraw(const Field& request) {
  return Withdraw{read_player_name(request[options::player]), request[options::cancel].flag()};
}

Command Rules::read_creation(const Field& request, const UuidAndSecret& fresh) {
  const Settings settings = read_settings(request);
  Create command{.identity = read_identity(request, fresh, "minigolf",
                                           name_in(scoring_names, settings.scoring), newest_rules_version),
                 .settings = settings,
                 .players = read_players(request, limits::golfers)};
  if (request[options::scores]) read_scorecard(request, command);
  return command;
}

Command Rules::read_rematch(const State& state, const Field& request, const UuidAndSecret& fresh) {
  return Create{.identity = read_rematch_identity(request, fresh, state.identity, newest_rules_version),
                .settings = state.settings,
                .players = state.players.names()};
}

}  // namespace gamelog::minigolf
