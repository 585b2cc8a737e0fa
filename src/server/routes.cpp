#include "server/routes.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace gamelog::server {
namespace {

const Route* route_of(std::string_view method, const std::vector<std::string>& parts) {
  for (const std::span<const Route> routes : {game_routes(), card_routes(), page_routes()}) {
    for (const Route& route : routes) {
      if (route.method == method && std::ranges::equal(split(route.path, '/'), parts)) return &route;
    }
  }
  return nullptr;
}

[[noreturn]] void forbid() { fail(Code::forbidden, "this link does not allow that; ask the host"); }

Response check_evening(Worker& worker, const ApiCall& call) {
  Store& store = worker.service.store();
  store.read([&] {
    if (std::ranges::count(store.games_of_evening(call.access.game), call.game, &GameEntry::id) == 0)
      forbid();
  });
  return json_response({});
}

}  // namespace

const Route room_check{"GET", "", Role::watch, Queue::reading, check_evening};

const Display& display_for(const ApiCall& call) {
  if (const Field lang = call.request.query["lang"]) lang.choice(language_codes());
  return call.display;
}

Response with_notice(Response response, const std::vector<std::string>& lines) {
  constexpr std::size_t longest = 1'000;
  std::string notice;
  for (const std::string& line : lines) {
    if (notice.size() + line.size() < longest) notice += (notice.empty() ? "" : " ") + line;
  }
  if (!notice.empty()) response.headers["Gamelog-Notice"] = percent_encoded(notice);
  return response;
}

Response with_warnings(Response response, const std::vector<Message>& warnings, const Display& display) {
  std::vector<std::string> lines;
  for (const Message& warning : warnings) lines.push_back(display.sentence(warning));
  return with_notice(std::move(response), lines);
}

RouteMatch permitted_route(const HttpRequest& request, const Access& access) {
  std::vector<std::string> parts(request.path.begin() + 1, request.path.end());
  const bool names_game = parts.size() > 1 && parts[0] == "games";
  const GameId game = names_game ? parse_decimal(std::exchange(parts[1], "ID")).value_or(0) : 0;
  const Route* route = route_of(request.method, parts);
  if (route == nullptr)
    fail(Code::no_such_route, "the API has no such route for {}; see docs/server.md", quote(request.method));
  if (access.role < route->least_role ||
      (access.role != Role::host && !access.is_room && names_game && game != access.game) ||
      (parts[0] == "room" && !access.is_room))
    forbid();
  if (names_game && game == 0) fail(Code::no_such_game, "there is no such game; give its id from /api/games");
  return {route, game};
}

}  // namespace gamelog::server
