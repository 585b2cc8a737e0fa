#pragma once

#include <array>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/encoded_event.hpp"
#include "core/fields.hpp"
#include "core/money.hpp"
#include "core/text.hpp"
#include "core/util.hpp"
#include "games/common/common_state.hpp"

// An event lists its members once, in an overload of `fields`: `io(name, field)`, followed by the range of a
// number or the names of an enumeration. An EventReader decodes by that list, and an EventWriter encodes.
//
// Members that came with version 2 of an event are listed under `if (io.since(2))`, and the event declares
// `newest_version = 2`. Events are written in their newest version, and read in any.
namespace gamelog {

/// Memory for the JSON tree of one event. Few need more than the buffer, and so few allocate.
struct EventMemory {
  std::array<unsigned char, 4096> buffer;
  boost::json::monotonic_resource resource{buffer.data(), buffer.size()};
};

/// Throws `damaged_log` unless the text is a JSON object. Every command parses a whole game's events, and
/// Boost.JSON is several times as quick at that as nlohmann_json.
boost::json::object parse_event_data(std::string_view text, EventMemory& memory);

/// Throws `damaged_log` for a member that is not what its field needs.
class EventReader {
 public:
  using Value = boost::json::value;

  EventReader(const boost::json::object& data, int version) : data_(data), version_(version) {}

  bool since(int version) const { return version <= version_; }
  /// For a member that is left out while its field is empty or false.
  bool has(std::string_view name, const auto& /*field*/) const { return data_.contains(name); }

  void operator()(std::string_view name, auto& field, const auto&... allowed) {
    read(member(name), field, allowed...);
  }

  /// Null if it is absent. The faults that follow are reported under its name.
  const Value& member(std::string_view name) {
    name_ = name;
    // Members are stored in the order of their list, so few need a search.
    return next_ != data_.end() && next_->key() == name ? (next_++)->value() : search(name);
  }

  const boost::json::array& list(const Value& value) const;

  std::int64_t integer(const Value& value, std::int64_t least, std::int64_t most) const {
    const std::int64_t* number = value.if_int64();
    if (number == nullptr || *number < least || *number > most) expected_integer(least, most);
    return *number;
  }

 private:
  const Value& search(std::string_view name) const;
  [[noreturn]] void expected(const Argument& what) const;
  [[noreturn]] void expected_integer(std::int64_t least, std::int64_t most) const;
  std::string_view text(const Value& value) const;
  std::size_t choice(const Value& value, std::span<const std::string_view> names) const;

  void read(const Value& value, bool& field) const;
  void read(const Value& value, std::string& field) const { field = text(value); }
  void read(const Value& value, Cents& field) const { field = integer(value, 0, most_cents); }
  void read(const Value& value, int& field, std::int64_t least, std::int64_t most = Field::any_int) const {
    field = static_cast<int>(integer(value, least, most));
  }

  template <class Enum>
  void read(const Value& value, Enum& field, std::span<const std::string_view> names) const
    requires std::is_enum_v<Enum>
  {
    field = static_cast<Enum>(choice(value, names));
  }

  template <class Inner>
  void read(const Value& value, std::optional<Inner>& field, const auto&... allowed) const {
    if (!value.is_null()) read(value, field.emplace(), allowed...);
  }

  template <class Item>
  void read(const Value& value, std::vector<Item>& field, const auto&... allowed) const {
    for (const Value& item : list(value)) read(item, field.emplace_back(), allowed...);
  }

  template <class Record>
  void read(const Value& value, Record& field) const
    requires std::is_aggregate_v<Record>
  {
    if (!value.is_object()) expected(phrase("an object"));
    EventReader reader(value.get_object(), version_);
    fields(reader, field);
  }

  const boost::json::object& data_;
  int version_;
  boost::json::object::const_iterator next_ = data_.begin();
  std::string_view name_;
};

class EventWriter {
 public:
  explicit EventWriter(boost::json::object& data) : data_(data) {}

  static bool since(int /*version*/) { return true; }
  static bool has(std::string_view /*name*/, const auto& field) { return static_cast<bool>(field); }

  void operator()(std::string_view name, auto& field, const auto&... allowed) {
    write(data_[name], field, allowed...);
  }

 private:
  template <class Type>
  static void write(boost::json::value& value, Type& field, const auto&... allowed) {
    if constexpr (std::is_enum_v<Type>) {
      value = name_in(allowed..., field);
    } else if constexpr (std::is_integral_v<Type> || std::is_same_v<Type, std::string>) {
      value = field;
    } else if constexpr (requires { *field; }) {
      if (field) write(value, *field, allowed...);
    } else if constexpr (std::ranges::range<Type>) {
      boost::json::array& items = value.emplace_array();
      items.resize(field.size());
      for (auto* item = items.begin(); auto& each : field) write(*item++, each, allowed...);
    } else {
      EventWriter writer(value.emplace_object());
      fields(writer, field);
    }
  }

  boost::json::object& data_;
};

void fields(auto& io, Identity& identity) {
  io("uuid", identity.uuid);
  io("name", identity.name);
  io("kind", identity.kind);
  io("rules", identity.rules);
  io("rules_version", identity.rules_version, 1);
  io("rematch_of", identity.rematch_of);
  if (!io.since(2)) return;
  io("new_evening", identity.new_evening);
  io("ahead", identity.ahead);
}

void fields(auto& io, Standing& standing) {
  io("player", standing.player, 1);
  io("total", standing.total, 0);
  io("place", standing.place, 1);
  io("winner", standing.winner);
}

void fields(auto& io, PlayerJoined& event) {
  io("player", event.player, 1);
  io("name", event.name);
  io("listed_last", event.listed_last);
}

void fields(auto& io, PlayerRenamed& event) {
  io("player", event.player, 1);
  io("name", event.name);
  io("former_name", event.former_name);
}

void fields(auto& io, GameFinished& event) { io("results", event.results); }

void fields(auto& io, GameEnded& event) { io("results", event.results); }

void fields(auto& /*io*/, GameReopened& /*event*/) {}

void fields(auto& io, GameVoided& event) { io("reason", event.reason); }

template <class Event>
constexpr int newest_version_of() {
  if constexpr (requires { Event::newest_version; }) return Event::newest_version;
  return 1;
}

template <class Event>
EncodedEvent encode_event(Event event) {
  EventMemory memory;
  boost::json::object data(&memory.resource);
  EventWriter writer(data);
  fields(writer, event);
  return {std::string(Event::type), newest_version_of<Event>(), boost::json::serialize(data)};
}

template <class Event>
Event decode_event(const EncodedEvent& encoded) {
  if (encoded.version < 1 || encoded.version > newest_version_of<Event>())
    fail(Code::damaged_log, "its version {} is unknown; a newer gamelog may know it", encoded.version);
  EventMemory memory;
  const boost::json::object data = parse_event_data(encoded.data, memory);
  EventReader reader(data, encoded.version);
  Event event;
  fields(reader, event);
  return event;
}

/// `AnyEvent` is a variant of events.
template <class AnyEvent>
EncodedEvent encode_any(const AnyEvent& event) {
  return std::visit([](const auto& alternative) { return encode_event(alternative); }, event);
}

template <class AnyEvent, std::size_t Index = 0>
AnyEvent decode_any(const EncodedEvent& encoded) {
  if constexpr (Index == std::variant_size_v<AnyEvent>) {
    fail(Code::damaged_log, "the event type {} is unknown; a newer gamelog may know it", quote(encoded.type));
  } else {
    using Event = std::variant_alternative_t<Index, AnyEvent>;
    if (encoded.type == Event::type) return decode_event<Event>(encoded);
    return decode_any<AnyEvent, Index + 1>(encoded);
  }
}

}  // namespace gamelog
