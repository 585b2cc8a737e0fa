#include "present/tombola/door.hpp"
#include "present/tombola/evening.hpp"
#include "server/route_parts.hpp"

namespace gamelog::server {
namespace {

Response evening(Worker& worker, const ApiCall& call) {
  const auto format = format_asked(call);
  return report_response(present::export_evening(worker.service, call.choice(), format, display_for(call)),
                         format);
}

Response door(Worker& worker, const ApiCall& call) {
  Store& store = worker.service.store();
  Worker::KeptDoor now{call.access.game};
  store.read([&] { now.as_of = store.newest_event(); });
  if (now.evening != worker.kept_door.evening || now.as_of != worker.kept_door.as_of) {
    now.door = std::make_shared<const present::Door>(evening_of(store, now.evening));
    worker.kept_door = std::move(now);
  }
  return json_response(worker.kept_door.door->json(call.request.query.field()));
}

}  // namespace

std::span<const Route> evening_routes() {
  static const std::array routes{
      Route{"GET", "games/ID/evening", {Role::host}, Queue::slow, evening},
      Route{"GET", "door", {Role::seller}, Queue::reading, door, true},
  };
  return routes;
}

}  // namespace gamelog::server
