#include "service/replies.hpp"

#include <nlohmann/json.hpp>

namespace gamelog {

JsonText event_json(const StoredEvent& event) {
  // Stored data is one line of JSON, and is passed on as it is unless somebody has spread it over several.
  const bool one_line = event.data.find_first_of("\r\n") == std::string::npos;
  const std::string data = one_line ? event.data : json_text(parse_json(event.data, Code::damaged_log));
  return JsonObject{{"seq", event.seq},
                    {"move", event.move},
                    {"type", event.type},
                    {"version", event.version},
                    {"data", JsonText::verbatim(data)},
                    {"recorded_at", event.recorded_at}};
}

JsonText log_json(std::span<const StoredEvent> events) { return JsonText::list(events, event_json); }

JsonObject reply_json(const Reply& reply) {
  const auto brief = [](const StoredEvent& event) {
    return JsonObject{{"move", event.move}, {"type", event.type}, {"data", JsonText::verbatim(event.data)}};
  };
  return JsonObject{{"game", reply.history.id()},
                    {"move", reply.history.move()},
                    {"events", JsonText::list(reply.events, brief)}};
}

JsonText list_json(std::span<const GameSummary> games) {
  return JsonText::list(games, [](const GameSummary& game) {
    return JsonObject{{"id", game.id},
                      {"uuid", game.uuid},
                      {"name", game.name},
                      {"kind", game.kind},
                      {"rules", game.rules},
                      {"status", game.status},
                      {"voided", game.voided},
                      {"created_at", game.created_at},
                      {"played_at", game.played_at},
                      {"evening", game.evening},
                      {"date", game.date},
                      {"season", game.season},
                      {"course", game.course}};
  });
}

}  // namespace gamelog
