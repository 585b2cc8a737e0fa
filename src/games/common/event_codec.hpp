#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/json.hpp"
#include "core/json_writer.hpp"
#include "core/money.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/common_state.hpp"
#include "games/common/event_data.hpp"
#include "games/common/rules.hpp"

// An event lists its fields once, in an overload of `fields`. Walking that list with an EventReader
// decodes the event, and with an EventWriter encodes it.
//
// A field that came with version 2 of its event is listed under `if (io.since(2, event.field))`, and the
// event then declares `newest_version = 2`. The field must be empty, zero or false wherever it is not used.
// An event is written in the lowest version that holds it, so only a game that uses the field is closed to an
// older gamelog.
namespace gamelog {

class EventReader {
 public:
  EventReader(const EventData& data, int version) : data_(data), version_(version) {}

  bool since(int version, const auto& /*field*/) const { return version <= version_; }

  void number(std::string_view name, int& value, int least, int most = Field::any_int) const;
  void number(std::string_view name, std::optional<int>& value, int least, int most = Field::any_int) const;
  void cents(std::string_view name, Cents& value) const;
  void cents(std::string_view name, std::optional<Cents>& value) const;
  void flag(std::string_view name, bool& value) const;
  void text(std::string_view name, std::string& value) const;
  void text(std::string_view name, std::optional<std::string>& value) const;
  void texts(std::string_view name, std::vector<std::string>& values) const;
  void numbers(std::string_view name, std::vector<int>& values, int least, int most) const;

  template <class Enum, std::size_t Size>
  void choice(std::string_view name, Enum& value, const std::array<std::string_view, Size>& names) const {
    value = static_cast<Enum>(data_[name].choice(names));
  }

  template <class Item>
  void list(std::string_view name, std::vector<Item>& items) const {
    for (auto item = data_[name].first_item(); item; item = item->next_item()) {
      EventReader reader(*item, version_);
      fields(reader, items.emplace_back());
    }
  }

  template <class Value, class Read, class Write>
  void custom(std::string_view name, Value& value, Read read, Write /*write*/) const {
    value = read(data_[name]);
  }

 private:
  EventData data_;
  int version_;
};

class EventWriter {
 public:
  explicit EventWriter(int version) : version_(version) {}

  template <class Value>
  bool since(int version, const Value& field) {
    if (field != Value{}) needed_version_ = std::max(needed_version_, version);
    return version <= version_;
  }

  void number(std::string_view name, std::optional<int> value, int /*least*/, int /*most*/ = 0) {
    object_.add(name, value);
  }
  void cents(std::string_view name, std::optional<Cents> value) { object_.add(name, value); }
  void flag(std::string_view name, bool value) { object_.add(name, value); }
  void text(std::string_view name, const JsonText& value) { object_.add(name, value); }
  void texts(std::string_view name, const std::vector<std::string>& values) { object_.add(name, values); }
  void numbers(std::string_view name, const std::vector<int>& values, int /*least*/, int /*most*/) {
    object_.add(name, values);
  }

  template <class Enum, std::size_t Size>
  void choice(std::string_view name, Enum value, const std::array<std::string_view, Size>& names) {
    object_.add(name, name_in(names, value));
  }

  template <class Item>
  void list(std::string_view name, const std::vector<Item>& items) {
    object_.add(name, JsonText::list(items, [this](Item item) {
                  EventWriter writer(version_);
                  fields(writer, item);
                  needed_version_ = std::max(needed_version_, writer.needed_version_);
                  return std::move(writer.object_);
                }));
  }

  template <class Value, class Read, class Write>
  void custom(std::string_view name, const Value& value, Read /*read*/, Write write) {
    object_.add(name, write(value));
  }

  /// The lowest version that holds all that was listed.
  int needed_version() const { return needed_version_; }
  std::string object() && { return std::move(object_).text(); }

 private:
  JsonObject object_;
  int version_;
  int needed_version_ = 1;
};

void fields(auto& io, Identity& identity) {
  io.text("uuid", identity.uuid);
  io.text("name", identity.name);
  io.text("kind", identity.kind);
  io.text("rules", identity.rules);
  io.number("rules_version", identity.rules_version, 1);
  io.text("rematch_of", identity.rematch_of);
  if (io.since(2, identity.new_evening)) io.flag("new_evening", identity.new_evening);
  if (io.since(2, identity.ahead)) io.flag("ahead", identity.ahead);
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

void fields(auto& io, GameVoided& event) { io.text("reason", event.reason); }

template <class Event>
constexpr int newest_version_of() {
  if constexpr (requires { Event::newest_version; }) return Event::newest_version;
  return 1;
}

template <class Event>
EncodedEvent encode_event(Event event, int version = 1) {
  EventWriter writer(version);
  fields(writer, event);
  if (writer.needed_version() > version) return encode_event(std::move(event), writer.needed_version());
  return {std::string(Event::type), version, std::move(writer).object()};
}

template <class Event>
Event decode_event(int version, const EventData& data) {
  if (version < 1 || version > newest_version_of<Event>()) {
    fail(Code::damaged_log, "its version {} is unknown; a newer gamelog may know it", version);
  }
  Event event;
  EventReader reader(data, version);
  fields(reader, event);
  return event;
}

/// `AnyEvent` is a variant of events.
template <class AnyEvent>
EncodedEvent encode_any(const AnyEvent& event) {
  return std::visit([](const auto& alternative) { return encode_event(alternative); }, event);
}

template <class AnyEvent, std::size_t Index = 0>
AnyEvent decode_any(std::string_view type, int version, const EventData& data) {
  if constexpr (Index == std::variant_size_v<AnyEvent>) {
    fail(Code::damaged_log, "the event type {} is unknown; a newer gamelog may know it", quote(type));
  } else {
    using Event = std::variant_alternative_t<Index, AnyEvent>;
    if (type == Event::type) return decode_event<Event>(version, data);
    return decode_any<AnyEvent, Index + 1>(type, version, data);
  }
}

}  // namespace gamelog
