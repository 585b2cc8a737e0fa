#include "service/tokens.hpp"

#include <algorithm>
#include "core/chance.hpp"
#include "core/util.hpp"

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

/// The game that has the evening's token, or else its first. Loading an earlier game can change which is
/// first.
GameId keeper_of_room(Store& store, GameId game) {
  const std::vector<GameEntry> evening = store.games_of_evening(game);
  for (const TokenRecord& record : store.tokens()) {
    if (record.role == room_role && std::ranges::count(evening, record.game, &GameEntry::id) > 0)
      return record.game;
  }
  return evening.empty() ? game : evening.front().id;
}

}  // namespace

GameTokens tokens_of(Service& service, const GameChoice& choice, bool rotate) {
  const GameId game = service.entry(choice).id;
  Store& store = service.store();
  TokenRecord room{game, std::string(room_role), {}};
  store.read([&] { room.game = keeper_of_room(store, game); });
  const auto made =
      with_tokens(store, {wanted_for(game, Role::watch), wanted_for(game, Role::scorer), room}, rotate);
  return {game, made[0].token, made[1].token, made[2].token};
}

std::string stored_host_token(Service& service) {
  return with_tokens(service.created_store(), {wanted_for(0, Role::host)}, false).front().token;
}

std::optional<Access> access_by(std::string_view token, const std::vector<TokenRecord>& tokens) {
  std::optional<Access> access;
  for (const TokenRecord& record : tokens) {
    if (same_token(token, record.token) && record.game != 0) {
      access = {record.role == name_in(role_names, Role::scorer) ? Role::scorer : Role::watch, record.game,
                record.role == room_role};
    }
  }
  return access;
}

}  // namespace gamelog
