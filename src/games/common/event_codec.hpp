#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/json.hpp"
#include "core/money.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/common_state.hpp"
#include "games/common/event_data.hpp"
#include "games/common/rules.hpp"

// An event lists its fields once, in an overload of `fields`. Walking that list with an EventReader
// decodes the event, and with an EventWriter encodes it.
namespace gamelog {

class EventReader {
 public:
  explicit EventReader(const EventData& data) : data_(data) {}

  void number(std::string_view name, int& value, int least, int most = Field::any_int) const;
  void number(std::string_view name, std::optional<int>& value, int least, int most = Field::any_int) const;
  void cents(std::string_view name, std::optional<Cents>& value) const;
  void flag(std::string_view name, bool& value) const;
  void text(std::string_view name, std::string& value) const;
  void text(std::string_view name, std::optional<std::string>& value) const;
  void numbers(std::string_view name, std::vector<int>& values, int least, int most) const;

  template <class Enum, std::size_t Size>
  void choice(std::string_view name, Enum& value, const std::array<std::string_view, Size>& names) const {
    value = static_cast<Enum>(data_[name].choice(names));
  }

  template <class Item>
  void list(std::string_view name, std::vector<Item>& items) const {
    for (auto item = data_[name].first_item(); item; item = item->next_item()) {
      EventReader reader(*item);
      fields(reader, items.emplace_back());
    }
  }

  template <class Value, class Read, class Write>
  void custom(std::string_view name, Value& value, Read read, Write /*write*/) const {
    value = read(data_[name]);
  }

 private:
  EventData data_;
};

class EventWriter {
 public:
  void number(std::string_view name, std::optional<int> value, int /*least*/, int /*most*/ = 0) {
    object_.add(name, value);
  }
  void cents(std::string_view name, std::optional<Cents> value) { object_.add(name, value); }
  void flag(std::string_view name, bool value) { object_.add(name, value); }
  void text(std::string_view name, const JsonText& value) { object_.add(name, value); }
  void numbers(std::string_view name, const std::vector<int>& values, int /*least*/, int /*most*/) {
    object_.add(name, values);
  }

  template <class Enum, std::size_t Size>
  void choice(std::string_view name, Enum value, const std::array<std::string_view, Size>& names) {
    object_.add(name, name_in(names, value));
  }

  template <class Item>
  void list(std::string_view name, const std::vector<Item>& items) {
    object_.add(name, JsonText::list(items, [](Item item) {
                  EventWriter writer;
                  fields(writer, item);
                  return writer.object_;
                }));
  }

  template <class Value, class Read, class Write>
  void custom(std::string_view name, const Value& value, Read /*read*/, Write write) {
    object_.add(name, write(value));
  }

  std::string object() && { return std::move(object_).text(); }

 private:
  JsonObject object_;
};

void fields(auto& io, Identity& identity) {
  io.text("uuid", identity.uuid);
  io.text("name", identity.name);
  io.text("kind", identity.kind);
  io.text("rules", identity.rules);
  io.number("rules_version", identity.rules_version, 1, current_rules_version);
  io.text("rematch_of", identity.rematch_of);
}

void fields(auto& io, Standing& standing) {
  io.number("player", standing.player, 1);
  io.number("total", standing.total, 0);
  io.number("place", standing.place, 1);
  io.flag("winner", standing.winner);
}

void fields(auto& io, PlayerJoined& event) {
  io.number("player", event.player, 1);
  io.text("name", event.name);
  io.flag("listed_last", event.listed_last);
}

void fields(auto& io, PlayerRenamed& event) {
  io.number("player", event.player, 1);
  io.text("name", event.name);
  io.text("former_name", event.former_name);
}

void fields(auto& io, GameFinished& event) { io.list("results", event.results); }

void fields(auto& io, GameEnded& event) { io.list("results", event.results); }

template <class Event>
EncodedEvent encode_event(Event event) {
  return std::visit(
      [](auto& alternative) {
        EventWriter writer;
        fields(writer, alternative);
        return EncodedEvent{.type = std::string(alternative.type), .data = std::move(writer).object()};
      },
      event);
}

template <class Event, std::size_t Index = 0>
Event decode_event(std::string_view type, const EventData& data) {
  if constexpr (Index == std::variant_size_v<Event>) {
    fail(Code::damaged_log, "the event type {} is unknown; a newer gamelog may know it", quote(type));
  } else {
    using Alternative = std::variant_alternative_t<Index, Event>;
    if (type != Alternative::type) return decode_event<Event, Index + 1>(type, data);
    Alternative event;
    EventReader reader(data);
    fields(reader, event);
    return event;
  }
}

}  // namespace gamelog
