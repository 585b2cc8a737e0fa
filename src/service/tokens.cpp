#include "service/tokens.hpp"

#include <algorithm>

#include "core/chance.hpp"
#include "core/util.hpp"
#include "store/store.hpp"

namespace gamelog {
namespace {

constexpr std::string_view room_role = "room";

/// Fills in those that the store has.
void look_up(Store& store, std::vector<TokenRecord>& wanted) {
  for (const TokenRecord& stored : store.tokens()) {
    for (TokenRecord& record : wanted) {
      if (record.game == stored.game && record.role == stored.role) record.token = stored.token;
    }
  }
}

std::vector<TokenRecord> with_tokens(Store& store, std::vector<TokenRecord> wanted, bool rotate) {
  if (!rotate) store.read([&] { look_up(store, wanted); });
  if (std::ranges::count(wanted, "", &TokenRecord::token) == 0) return wanted;
  store.write([&] {
    // Another process may have made them meanwhile.
    if (!rotate) look_up(store, wanted);
    for (TokenRecord& record : wanted) {
      if (!record.token.empty()) continue;
      record.token = fresh_token();
      store.set_token(record);
    }
  });
  return wanted;
}

TokenRecord wanted_for(GameId game, Role role) { return {game, std::string(name_in(role_names, role)), {}}; }

/// The game that has the evening's tokens, or else its first. Loading an earlier game can change which is
/// first.
GameId game_with_evening_tokens(Store& store, GameId game) {
  const std::vector<GameEntry> evening = store.games_of_evening(game);
  for (const TokenRecord& record : store.tokens()) {
    if (record.role == room_role && std::ranges::count(evening, record.game, &GameEntry::id) > 0)
      return record.game;
  }
  return evening.empty() ? game : evening.front().id;
}

Access access_of(const TokenRecord& record) {
  if (record.role == name_in(role_names, Role::scorer)) return {Role::scorer, record.game};
  if (record.role == name_in(role_names, Role::seller)) return {Role::seller, record.game, true};
  return {Role::watch, record.game, record.role == room_role};
}

}  // namespace

std::string_view Access::name() const {
  return role == Role::watch && is_for_evening ? room_role : name_in(role_names, role);
}

GameTokens tokens_of(Service& service, const GameChoice& choice, bool rotate) {
  const GameId game = service.entry(choice).id;
  Store& store = service.store();
  const GameId for_evening = store.ask(game_with_evening_tokens, game);
  const auto made = with_tokens(store,
                                {wanted_for(game, Role::watch),
                                 wanted_for(game, Role::scorer),
                                 {for_evening, std::string(room_role), {}},
                                 wanted_for(for_evening, Role::seller)},
                                rotate);
  return {game, made[0].token, made[1].token, made[2].token, made[3].token};
}

std::string stored_host_token(Service& service, bool rotate) {
  return with_tokens(service.created_store(), {wanted_for(0, Role::host)}, rotate).front().token;
}

std::optional<Access> access_by(std::string_view token, const std::vector<TokenRecord>& tokens) {
  std::optional<Access> access;
  for (const TokenRecord& record : tokens) {
    if (same_token(token, record.token) && record.game != 0) {
      access = access_of(record);
    }
  }
  return access;
}

}  // namespace gamelog
