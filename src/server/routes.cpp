#include "server/routes.hpp"

#include <algorithm>

#include "app/links.hpp"
#include "core/text.hpp"

namespace gamelog::server {
namespace {

const Route* route_of(std::string_view method, const std::vector<std::string>& parts) {
  for (const std::span<const Route> routes :
       {game_routes(), card_routes(), club_routes(), hosting_routes(), page_routes()}) {
    for (const Route& route : routes) {
      if (route.method == method && std::ranges::equal(split(route.path, '/'), parts)) return &route;
    }
  }
  return nullptr;
}

[[noreturn]] void forbid() { fail(Code::forbidden, "this link does not allow that; ask the host"); }

bool may_take(const Route& route, Role role) {
  return std::ranges::any_of(route.least_roles, [&](Role least) { return may_act_as(role, least); });
}

Response check_evening(Worker& worker, const ApiCall& call) {
  if (!app::opens(worker.service, call.access, call.game)) forbid();
  return json_response({});
}

}  // namespace

const Route evening_check{"GET", "", {Role::watch}, Queue::reading, check_evening};

bool takes_files(const HttpRequest& request) {
  const Route* route = route_of(request.method, {request.path.begin() + 1, request.path.end()});
  return route != nullptr && route->takes_files;
}

Response answer(const Route& route, Worker& worker, const ApiCall& call) {
  Response response = route.answer(worker, call);
  const Sight sight = sight_of(call.access.role, route.is_of_own_sales);
  if (sight == Sight::host || response.content_type != "application/json") return response;
  if (std::string seen = text_seen_with(sight, *response.body); seen.size() != response.body->size())
    response.body = std::make_shared<const std::string>(std::move(seen));
  return response;
}

RouteMatch permitted_route(const HttpRequest& request, const Access& access) {
  std::vector<std::string> parts(request.path.begin() + 1, request.path.end());
  const bool names_game = parts.size() > 1 && parts[0] == "games";
  const GameId game = names_game ? parse_decimal(std::exchange(parts[1], "ID")).value_or(0) : 0;
  const Route* route = route_of(request.method, parts);
  if (route == nullptr)
    fail(Code::no_such_route, "the API has no such route for {}; see docs/server.md", quote(request.method));
  const bool is_for_one_game = access.role != Role::host && !access.is_for_evening;
  const bool needs_evening = parts[0] == "room" || parts[0] == "door";
  if (!may_take(*route, access.role) || (is_for_one_game && names_game && game != access.game) ||
      (needs_evening && !access.is_for_evening))
    forbid();
  if (names_game && (game == 0 || game == huge_number))
    fail(Code::no_such_game, "there is no such game; give its id from /api/games");
  return {route, game};
}

}  // namespace gamelog::server
