#include "service/tokens.hpp"

#include "core/chance.hpp"
#include "core/util.hpp"

namespace gamelog {
namespace {

std::string stored_token(Store& store, GameId game, Role role) {
  std::string token;
  store.read([&] {
    for (const TokenRecord& record : store.tokens()) {
      if (record.game == game && record.role == name_in(role_names, role)) token = record.token;
    }
  });
  return token;
}

std::vector<std::string> tokens_for(Store& store, GameId game, const std::vector<Role>& roles, bool rotate) {
  std::vector<std::string> tokens;
  const auto look_up = [&] {
    tokens.clear();
    for (const Role role : roles) tokens.push_back(stored_token(store, game, role));
  };
  look_up();
  if (!rotate && !contains(tokens, "")) return tokens;
  store.write([&] {
    for (const Role role : roles) {
      if (rotate || stored_token(store, game, role).empty())
        store.set_token({game, std::string(name_in(role_names, role)), fresh_token()});
    }
    look_up();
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
