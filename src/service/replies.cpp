#include "service/replies.hpp"

#include "core/text.hpp"

namespace gamelog {

std::string event_text(const StoredEvent& event) {
  // Stored data is one line of JSON, and is passed on as it is unless somebody has spread it over several.
  const bool one_line =
      event.data.find('\n') == std::string::npos && event.data.find('\r') == std::string::npos;
  // A sound time needs no escapes, and the library takes a fifteenth of a dump to find that out.
  const std::string time =
      has_form(event.recorded_at, time_form) ? '"' + event.recorded_at + '"' : json_text(event.recorded_at);
  return fmt::format(R"({{"seq":{},"move":{},"type":{},"version":{},"data":{},"recorded_at":{}}})", event.seq,
                     event.move, json_text(event.type), event.version,
                     one_line ? event.data : json_text(parse_json(event.data, Code::damaged_log)), time);
}

std::string log_text(std::span<const StoredEvent> events) {
  std::string text = "[";
  for (const StoredEvent& event : events) text.append(text.size() > 1 ? "," : "").append(event_text(event));
  return std::move(text) + ']';
}

Json reply_json(const Reply& reply) {
  const auto brief = [](const StoredEvent& event) {
    return Json{{"move", event.move}, {"type", event.type}, {"data", Json::parse(event.data)}};
  };
  return {{"game", reply.history.id()},
          {"move", reply.history.move()},
          {"events", json_list(reply.events, brief)}};
}

Json list_json(std::span<const GameSummary> games) {
  return json_list(games, [](const GameSummary& game) {
    return Json{{"id", game.id},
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
                {"course", game.course},
                {"winners", game.winners}};
  });
}

}  // namespace gamelog
