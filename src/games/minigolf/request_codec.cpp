#include "games/common/request_codec.hpp"

#include "core/text.hpp"
#include "core/util.hpp"
#include "games/minigolf/limits.hpp"
#include "games/minigolf/rules.hpp"
#include "games/minigolf/scores_codec.hpp"

namespace gamelog::minigolf {
namespace {

Settings read_settings(const Field& request) {
  Settings settings{.scoring = request["scores"] ? Scoring::club : Scoring::hits};
  if (const Field rules = request["rules"])
    settings.scoring = static_cast<Scoring>(rules.choice(scoring_names));
  if (const Field holes = request["holes"]) settings.holes = holes.count(1, limits::holes);
  if (settings.scoring != Scoring::club) {
    for (const std::string_view option : {"rounds", "cap", "season", "scores"}) {
      if (request[option]) fail(Code::bad_usage, "--{} belongs to club matches; use --rules club", option);
    }
    return settings;
  }
  if (const Field rounds = request["rounds"]) settings.rounds = rounds.count(1, limits::rounds);
  settings.cap = request["cap"] ? request["cap"].count(1, limits::cap) : usual_cap;
  if (const Field season = request["season"])
    settings.season = clean_name(season.raw_text(), "the season's name");
  return settings;
}

/// One player's run of holes, or with `players`, one hole of a whole group.
Score read_score(const Field& request) {
  const bool for_group = static_cast<bool>(request["players"]);
  request.allow_only({"command", for_group ? "players" : "player", "hole", "strokes", "round"});
  const int round = request["round"] ? request["round"].integer(1) : 1;
  const int hole = request["hole"].count(1, limits::holes);
  const std::vector<Field> values = request["strokes"].items();
  if (values.empty())
    fail(Code::bad_usage, "no score is given; write the strokes, x for a pick-up, or - to clear");

  const std::vector<std::string> group = read_players(request, limits::golfers);
  if (for_group && group.size() != values.size()) {
    fail(Code::bad_value, "{} for {}; give one score a player", counted(count_of(values), "score"),
         counted(count_of(group), "player"));
  }
  Score command;
  for (int at = 0; at < count_of(values); ++at) {
    const Entry place = for_group ? Entry{group[at], round, hole}
                                  : Entry{read_player_name(request["player"]), round, hole + at};
    command.entries.push_back(read_entry(place, values[at]));
  }
  return command;
}

}  // namespace

Command Rules::read_creation(const Field& request, const UuidAndSecret& fresh) {
  request.allow_only(
      {"kind", "name", "players", "roster", "holes", "rules", "rounds", "cap", "season", "scores"});
  const Settings settings = read_settings(request);
  Create command{.identity = read_identity(request, fresh, "minigolf",
                                           name_in(scoring_names, settings.scoring), newest_rules_version),
                 .settings = settings,
                 .players = read_players(request, limits::golfers)};
  if (request["scores"]) read_scorecard(request, command);
  return command;
}

Command Rules::read_rematch(const State& state, const Field& request, const UuidAndSecret& fresh) {
  for (const std::string_view option : {"unsold", "prize", "pot"}) {
    if (request[option]) fail(Code::wrong_kind, "minigolf has no cards or prizes; leave --{} out", option);
  }
  request.allow_only({"command", "name"});
  return Create{.identity = read_rematch_identity(request, fresh, state.identity, newest_rules_version),
                .settings = state.settings,
                .players = state.players.names()};
}

Command Rules::read_command(const Field& request) {
  const std::string& name = request["command"].text();
  if (name == "score") return read_score(request);
  if (name == "rename") return read_rename(request);
  if (name == "end") return read_end(request);
  if (name == "hit") {
    request.allow_only({"command", "in"});
    return Hit{request["in"].flag()};
  }
  if (name == "join") {
    if (request["cards"] || request["late"])
      fail(Code::wrong_kind, "minigolf has no cards; leave -n and --late out");
    request.allow_only({"command", "name"});
    return Join{read_player_name(request["name"])};
  }
  if (name == "withdraw") {
    request.allow_only({"command", "player", "cancel"});
    return Withdraw{read_player_name(request["player"]), request["cancel"].flag()};
  }
  fail(Code::wrong_kind, "minigolf has no command {}", quote(name));
}

}  // namespace gamelog::minigolf
