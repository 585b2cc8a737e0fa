#include "app/links.hpp"
#include "cards/card.hpp"
#include "present/tombola/on_pages.hpp"
#include "present/tombola/sayings.hpp"
#include "server/links.hpp"
#include "server/qr_code.hpp"
#include "server/routes.hpp"

namespace gamelog::server {
namespace {

Json for_each_number(std::string_view (*saying)(int)) {
  std::vector<std::string_view> sayings;
  for (int number = 1; number <= highest_number; ++number) sayings.push_back(saying(number));
  return sayings;
}

Response session(Worker& worker, const ApiCall& call) {
  return json_response(Json{{"role", call.access.name()},
                            {"reads_only", app::reads_only(worker.service, call.access)},
                            {"lang", worker.language->code},
                            {"public", !worker.hosting->public_origin().empty()},
                            {"smorfia", for_each_number(present::smorfia)},
                            {"uk_calls", for_each_number(present::uk_call)},
                            {"prizes", present::prize_choices()}});
}

Response links(Worker& worker, const ApiCall& call) {
  return json_response(
      links_json(app::game_links(worker.service, call.choice(), call.request.method == "POST")));
}

Response voiding(Worker& worker, const ApiCall& call) {
  return json_response({{"takings_cents", app::takings_lost_by_voiding(worker.service, call.choice())}});
}

std::string own_path(const ApiCall& call) {
  const std::string& token = call.request.token;
  if (call.access.role == Role::seller) return door_path(token);
  return call.access.is_for_evening ? room_path(token) : game_path(call.game, token);
}

/// The code of the caller's own link, so it reveals nothing that the caller does not hold.
Response qr_code(Worker& worker, const ApiCall& call) {
  if (call.access.role == Role::host)
    fail(Code::forbidden, "the host's token is never put in a game's code; ask with a game's token");
  const std::string& host = call.request.host;
  const bool is_local = host.starts_with("127.") || host.starts_with("localhost") ||
                        host.starts_with("[::1]") || host.starts_with("0.0.0.0");
  const std::string for_phones = is_local ? worker.hosting->public_origin() : "";
  const std::string origin = !for_phones.empty() ? for_phones : "http://" + host.substr(0, 300);
  return json_response(qr_json(origin + own_path(call)));
}

}  // namespace

std::span<const Route> page_routes() {
  static const std::array routes{
      Route{"GET", "session", {Role::watch}, Queue::reading, session},
      Route{"GET", "games/ID/links", {Role::host}, Queue::writing, links},
      Route{"POST", "games/ID/links", {Role::host}, Queue::writing, links},
      Route{"GET", "games/ID/qr", {Role::watch}, Queue::reading, qr_code},
      Route{"GET", "games/ID/voiding", {Role::host}, Queue::reading, voiding},
      Route{"GET", "games/ID/view", {Role::watch}, Queue::view, nullptr},
      Route{"GET", "room/view", {Role::watch}, Queue::view, nullptr},
  };
  return routes;
}

}  // namespace gamelog::server
