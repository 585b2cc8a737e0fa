#include "app/links.hpp"

#include "service/evening.hpp"
#include "service/queries.hpp"

namespace gamelog::app {

GameTokens game_links(Service& service, const GameChoice& choice, bool rotate) {
  return tokens_of(service, choice, rotate);
}

std::string host_link(Service& service, bool rotate) {
  require_database(service);
  return stored_host_token(service, rotate);
}

std::string start_hosting(Service& service, const std::string& given) {
  create_database(service);
  return given.empty() ? stored_host_token(service) : given;
}

bool opens(Service& service, const Access& access, GameId game) {
  return is_in_evening_of(service, game, access.game);
}

bool reads_only(Service& service, const Access& access) {
  if (access.role != Role::scorer) return access.role == Role::watch;
  return is_closed_to_scorers(service, service.open(std::to_string(access.game)));
}

}  // namespace gamelog::app
