#include "games/common/request_codec.hpp"

#include <unordered_set>

#include "core/chance.hpp"
#include "core/text.hpp"
#include "games/common/limits.hpp"
#include "games/common/options.hpp"

namespace gamelog {

std::string read_player_name(const Field& field) {
  return clean_name(field.raw_text(), phrase("a player's name"));
}

std::string read_known_player(const Field& field) {
  return known_name(field.raw_text(), phrase("a player's name"));
}

Identity read_identity(const Field& request, const UuidAndSecret& fresh, std::string_view kind,
                       std::string_view rules, int rules_version) {
  Identity identity{.uuid = fresh.uuid,
                    .kind = std::string(kind),
                    .rules = std::string(rules),
                    .rules_version = rules_version};
  if (const Field given = request[options::game_name]) {
    const std::string name = clean_name(given.raw_text(), phrase("the game's name"));
    if (is_digits(name)) {
      fail(Code::bad_value, "the game's name {} is all digits and would be taken for an id; add a letter",
           quote(name));
    }
    identity.name = name;
  }
  return identity;
}

Identity read_rematch_identity(const Field& request, const UuidAndSecret& fresh, const Identity& previous,
                               int rules_version) {
  Identity identity = read_identity(request, fresh, previous.kind, previous.rules, rules_version);
  identity.rematch_of = previous.uuid;
  identity.new_evening = request[options::new_evening].flag();
  identity.ahead = request[options::ahead].flag();
  return identity;
}

std::vector<std::string> read_players(const Field& request, const Limit& limit,
                                      std::string (*read_name)(const Field&)) {
  const Field players = request[options::players];
  limit.enforce(players.size() + request[options::roster].size());
  std::vector<std::string> names;
  if (players.is_number()) {
    const int count = players.count(0, limit);
    for (int number = 1; number <= count; ++number) names.push_back(fmt::format("Player {}", number));
  } else {
    for (const Field& name : players.items()) names.push_back(read_name(name));
  }
  for (const Field& entry : request[options::roster].items())
    names.push_back(read_player_name(entry["name"]));
  limit.enforce(names.size());

  std::unordered_set<std::string> seen;
  for (const std::string& name : names) {
    if (!seen.insert(loosely(name)).second) {
      fail(Code::bad_value, "the name {} is given twice; add a surname or a number to one", quote(name));
    }
  }
  return names;
}

Rename read_rename(const Field& request) {
  return {read_known_player(request[options::player]), read_player_name(request[options::new_name])};
}

Void read_void(const Field& request) {
  const Field reason = request[options::reason];
  if (!reason || trim(reason.raw_text()).empty()) return {};
  return {clean_name(reason.raw_text(), phrase("the reason"), limits::reason)};
}

UuidAndSecret fresh_uuid_and_secret(const Field& request, bool needs_secret) {
  if (!needs_secret) return {fresh_uuid(), ""};
  const Field seed = request[options::seed];
  if (seed && seed.spelling().empty())
    fail(Code::bad_value, "the seed is empty; give some text, or leave {} out", options::seed);
  return {fresh_uuid(), seed ? secret_from_seed(seed.spelling()) : fresh_secret()};
}

}  // namespace gamelog
