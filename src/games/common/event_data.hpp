#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/json_writer.hpp"
#include "core/message.hpp"

namespace gamelog {

/// A strict view of a value in an event's JSON. Reading it as what it is not throws `damaged_log`.
class EventData {
 public:
  /// False for a member that is absent or null.
  explicit operator bool() const;
  EventData operator[](std::string_view member) const;

  /// Steps through a list: `for (auto item = list.first_item(); item; item = item->next_item())`.
  std::optional<EventData> first_item() const;
  std::optional<EventData> next_item() const;

  bool boolean() const;
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  /// Reads as much of a list as fits, and returns its whole length.
  std::size_t small_integers(std::span<std::uint8_t> into, std::uint8_t most) const;
  /// Printable text.
  std::string_view text() const;
  /// The index of the text among `choices`.
  std::size_t choice(std::span<const std::string_view> choices) const;

  /// The value as gamelog would write it. A member that is given twice is left out, and a number that is no
  /// integer becomes null, so that the result then differs from what was read.
  JsonText written_again() const;

  enum class Type : std::uint8_t { null, boolean, integer, text, list, object, other };

  /// A list or an object is followed by all that it holds.
  struct Node {
    Type type = Type::null;
    std::uint32_t nodes_held = 0;
    std::string_view name{};
    std::string_view text{};
    std::int64_t number = 0;

    const Node* end() const { return this + 1 + nodes_held; }
  };

 private:
  friend class EventParser;
  EventData(const Node* node, const Node* end_of_parent, std::string_view name)
      : node_(node), end_of_parent_(end_of_parent), name_(name) {}
  [[noreturn]] void expected(const Argument& what) const;
  [[noreturn]] void expected_integer(std::int64_t least, std::int64_t most) const;
  void require_list() const;

  const Node* node_;
  const Node* end_of_parent_;
  std::string_view name_;
};

/// Every command decodes a whole game, so each event is parsed into one flat, reused list, and not into a
/// tree.
class EventParser {
 public:
  /// Parses a JSON object. The views into it last until the next call.
  EventData parse(std::string_view json);

 private:
  std::vector<EventData::Node> nodes_;
  /// The names and texts, end to end.
  std::string characters_;
};

}  // namespace gamelog
