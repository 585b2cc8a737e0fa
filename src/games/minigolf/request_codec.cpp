#include "games/minigolf/request_codec.hpp"

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/request_codec.hpp"
#include "games/minigolf/details.hpp"
#include "games/minigolf/details_codec.hpp"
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
    for (const Option& option : {options::rounds, options::cap, options::season, options::date,
                                 options::course, options::par, options::team_best, options::scores}) {
      if (request[option])
        fail(Code::bad_usage, "{} belongs to club matches; choose club with {}", option, options::rules);
    }
    return settings;
  }
  if (const Field rounds = request[options::rounds]) settings.rounds = rounds.count(1, limits::rounds);
  settings.cap = request[options::cap] ? request[options::cap].count(1, limits::cap) : usual_cap;
  const Edit given = read_details(request);
  if (given.season && !*given.season)
    fail(Code::bad_value, "{} is empty; give a name, or leave it out", options::season);
  // The par stays as it is given, since a scorecard may yet say how many holes there are.
  settings.details = changed_details({}, given);
  return settings;
}

}  // namespace

/// One player's run of holes, or with `players`, one hole of a whole group.
Command read_score(const Field& request) {
  const bool for_group = static_cast<bool>(request[options::group]);
  if (for_group && request[options::player])
    fail(Code::bad_usage, "give one player or a whole group, not both");
  const int round = request[options::round] ? request[options::round].integer(1, limits::rounds.most) : 1;
  const int hole = request[options::hole].integer(1, limits::holes.most);
  const std::vector<Field> values = request[options::strokes].items();
  if (values.empty())
    fail(Code::bad_usage, "no score is given; write the strokes, x for a pick-up, or - to clear");

  const std::vector<std::string> group = read_players(request, limits::golfers, read_known_player);
  if (for_group && group.size() != values.size()) {
    fail(Code::bad_value, "{} for {}; give one score a player",
         plural("{} score", "{} scores", values.size()), plural("{} player", "{} players", group.size()));
  }
  Score command{.entries = {}, .correct = request[options::correct].flag()};
  for (int at = 0; at < count_of(values); ++at) {
    const Entry place = for_group ? Entry{group[at], round, hole}
                                  : Entry{.player = read_known_player(request[options::player]),
                                          .round = round,
                                          .hole = hole,
                                          .holes_later = at};
    command.entries.push_back(read_entry(place, values[at]));
  }
  return command;
}

Command read_hit(const Field& request) { return Hit{request[options::in].flag()}; }

Command read_join(const Field& request) {
  return Join{read_player_name(request[options::new_player]), read_profile_change(request)};
}

Command read_edit(const Field& request) {
  Edit change = read_details(request);
  if (!change.season && !change.date && !change.course && !change.par && !change.team_best) {
    fail(Code::bad_usage, "nothing to change; give one of {}",
         joined({options::season, options::date, options::course, options::par, options::team_best}, ", "));
  }
  return change;
}

Command read_profile(const Field& request) {
  const ProfileChange change = read_profile_change(request);
  if (!change.player_class && !change.team && !change.handicap) {
    fail(Code::bad_usage, "nothing to change; give one of {}",
         joined({options::player_class, options::team, options::handicap}, ", "));
  }
  return SetProfile{read_known_player(request[options::player]), change};
}

Command read_playoff(const Field& request) {
  RecordPlayoff command;
  limits::golfers.enforce(request[options::playoff_order].size());
  for (const Field& item : request[options::playoff_order].items()) {
    const std::string name = read_known_player(item);
    if (std::ranges::count(command.order, loosely(name), loosely) > 0)
      fail(Code::bad_value, "{} is named twice; name each player once", quote(name));
    command.order.push_back(name);
  }
  if (command.order.empty())
    fail(Code::bad_usage, "nobody is named; give at least the winner of the play-off");
  if (const Field name = request[options::playoff_class])
    command.player_class = known_name(name.spelling(), phrase("the class"));
  return command;
}

Command read_withdraw(const Field& request) {
  return Withdraw{read_known_player(request[options::player]), request[options::cancel].flag(),
                  request[options::disqualified].flag()};
}

Command Rules::read_creation(const Field& request, const UuidAndSecret& fresh) {
  const Settings settings = read_settings(request);
  Create command{.identity = read_identity(request, fresh, "minigolf",
                                           name_in(scoring_names, settings.scoring), newest_rules_version),
                 .settings = settings,
                 .players = read_players(request, limits::golfers)};
  if (settings.scoring != Scoring::club) return command;
  for (const Field& entry : request[options::roster].items())
    command.profiles.push_back({read_player_name(entry["name"]), read_profile_change(entry)});
  if (request[options::scores]) read_scorecard(request, command);
  return command;
}

Command Rules::read_rematch(const State& state, const Field& request, const UuidAndSecret& fresh) {
  Create command{.identity = read_rematch_identity(request, fresh, state.identity, newest_rules_version),
                 .settings = state.settings,
                 .players = state.players.names()};
  command.settings.details.date.reset();
  for (const PlayerNumber player : state.players.in_order())
    command.profiles.push_back({state.players.name(player), change_to(state.profile_of(player))});
  return command;
}

}  // namespace gamelog::minigolf
