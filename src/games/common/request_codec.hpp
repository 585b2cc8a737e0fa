#pragma once

#include <string>
#include <vector>

#include "core/fields.hpp"
#include "games/common/common_state.hpp"
#include "games/common/rules.hpp"

// The parts of a request that read alike in every kind of game.
namespace gamelog {

std::string read_player_name(const Field& field);
/// The name of one who has joined already.
std::string read_known_player(const Field& field);

/// Reads `name`; the caller knows the kind and the rules.
Identity read_identity(const Field& request, const UuidAndSecret& fresh, std::string_view kind,
                       std::string_view rules, int rules_version);
Identity read_rematch_identity(const Field& request, const UuidAndSecret& fresh, const Identity& previous,
                               int rules_version);

/// Reads `players`, a list of names or a count, followed by the names in `roster`.
std::vector<std::string> read_players(const Field& request, const Limit& limit,
                                      std::string (*read_name)(const Field&) = read_player_name);

Rename read_rename(const Field& request);
Void read_void(const Field& request);

/// The secret follows from the request's seed, if it has one.
UuidAndSecret fresh_uuid_and_secret(const Field& request, bool needs_secret);

}  // namespace gamelog
