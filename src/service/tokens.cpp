#include "service/tokens.hpp"

#include "core/chance.hpp"
#include "core/util.hpp"

namespace gamelog {
namespace {

/// A token for each role, empty where there is none yet.
std::vector<std::string> stored_tokens(Store& store, GameId game, const std::vector<Role>& roles) {
  std::vector<std::string> tokens(roles.size());
  for (const TokenRecord& record : store.tokens()) {
    for (std::size_t at = 0; at < roles.size(); ++at) {
      if (record.game == game && record.role == name_in(role_names, roles[at])) tokens[at] = record.token;
    }
  }
  return tokens;
}

std::vector<std::string> tokens_for(Store& store, GameId game, const std::vector<Role>& roles, bool rotate) {
  std::vector<std::string> tokens(roles.size());
  if (!rotate) store.read([&] { tokens = stored_tokens(store, game, roles); });
  if (!contains(tokens, "")) return tokens;
  store.write([&] {
    // Another process may have made them meanwhile.
    if (!rotate) tokens = stored_tokens(store, game, roles);
    for (std::size_t at = 0; at < roles.size(); ++at) {
      if (!tokens[at].empty()) continue;
      tokens[at] = fresh_token();
      store.set_token({game, std::string(name_in(role_names, roles[at])), tokens[at]});
    }
  });
  return tokens;
}

}  // namespace

GameTokens tokens_of(Service& service, const GameChoice& choice, bool rotate) {
  const GameId game = service.entry(choice).id;
  const std::vector<std::string> tokens =
      tokens_for(service.store(), game, {Role::watch, Role::scorer}, rotate);
  return {game, tokens[0], tokens[1]};
}

std::string stored_host_token(Service& service) {
  return tokens_for(service.created_store(), 0, {Role::host}, false).front();
}

std::optional<Access> access_by(std::string_view token, const std::vector<TokenRecord>& tokens) {
  std::optional<Access> access;
  for (const TokenRecord& record : tokens) {
    if (same_token(token, record.token) && record.game != 0) {
      access = {record.role == name_in(role_names, Role::scorer) ? Role::scorer : Role::watch, record.game};
    }
  }
  return access;
}

}  // namespace gamelog
