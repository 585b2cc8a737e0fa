#include "service/replies.hpp"

#include <nlohmann/json.hpp>

#include "games/tombola/rules.hpp"

namespace gamelog {
namespace {

template <class Item, class Write>
std::string array_of(std::span<const Item> items, const Write& write) {
  std::string text = "[";
  for (const Item& item : items) {
    if (text.size() > 1) text += ',';
    text += write(item);
  }
  return text + ']';
}

std::string text_or_null(const std::optional<std::string>& text) {
  return text ? json_string(*text) : "null";
}

}  // namespace

std::string event_json(const StoredEvent& event) {
  // Stored data is one line of JSON, and is passed on as it is unless somebody has spread it over several.
  const bool one_line = event.data.find_first_of("\r\n") == std::string::npos;
  return fmt::format(R"({{"seq":{},"move":{},"type":{},"version":{},"data":{},"recorded_at":{}}})", event.seq,
                     event.move, json_string(event.type), event.version,
                     one_line ? event.data : json_text(parse_json(event.data, Code::damaged_log)),
                     json_string(event.recorded_at));
}

std::string log_json(std::span<const StoredEvent> events) { return array_of(events, event_json); }

std::string reply_json(const Reply& reply) {
  const auto brief = [](const StoredEvent& event) {
    return fmt::format(R"({{"move":{},"type":{},"data":{}}})", event.move, json_string(event.type),
                       event.data);
  };
  return fmt::format(R"({{"game":{},"move":{},"events":{}}})", reply.history.id(), reply.history.move(),
                     array_of(std::span(reply.events), brief));
}

std::string list_json(std::span<const GameSummary> games) {
  return array_of(games, [](const GameSummary& game) {
    return fmt::format(R"({{"id":{},"uuid":{},"name":{},"kind":{},"rules":{},"status":{}}})", game.id,
                       json_string(game.uuid), text_or_null(game.name), text_or_null(game.kind),
                       json_string(game.rules), json_string(game.status));
  });
}

std::string card_json(const History& history, std::string_view label) {
  Json object{{"game", history.id()}};
  tombola::describe_card(*history.game().state_if<tombola::State>(), clean_label(label), object);
  return json_text(object);
}

}  // namespace gamelog
