#include "games/common/event_data.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "core/text.hpp"

namespace gamelog {
namespace {

enum class Kind : std::uint8_t { null, boolean, integer, text, list, object, other };

/// The names and texts of the last event that this thread parsed, end to end.
thread_local std::string characters;

struct Slice {
  std::uint32_t start = 0;
  std::uint32_t size = 0;

  static Slice of(const std::string& text) {
    const Slice slice{static_cast<std::uint32_t>(characters.size()), static_cast<std::uint32_t>(text.size())};
    characters += text;
    return slice;
  }

  std::string_view view() const { return {characters.data() + start, size}; }
};

}  // namespace

/// A list or an object is followed by all that it holds.
struct EventData::Node {
  Kind kind;
  std::uint32_t nodes_held;
  Slice name;
  Slice text;
  std::int64_t number;

  const Node* end() const { return this + 1 + nodes_held; }
};

namespace {

/// The callbacks of nlohmann's SAX parser.
class NodeWriter {
 public:
  explicit NodeWriter(std::vector<EventData::Node>& nodes) : nodes_(nodes) {}

  bool null() { return add(Kind::null); }
  bool boolean(bool value) { return add(Kind::boolean, value ? 1 : 0); }
  bool number_integer(std::int64_t value) { return add(Kind::integer, value); }
  bool number_unsigned(std::uint64_t value) {
    return add(std::in_range<std::int64_t>(value) ? Kind::integer : Kind::other,
               static_cast<std::int64_t>(value));
  }
  bool number_float(double /*value*/, const std::string& /*text*/) { return add(Kind::other); }
  bool binary(nlohmann::json::binary_t& /*bytes*/) { return add(Kind::other); }
  bool string(const std::string& text) { return add(Kind::text, 0, Slice::of(text)); }
  bool key(const std::string& name) {
    name_ = Slice::of(name);
    return true;
  }
  bool start_object(std::size_t /*size*/) { return open(Kind::object); }
  bool start_array(std::size_t /*size*/) { return open(Kind::list); }
  bool end_object() { return end_array(); }
  bool end_array() {
    const std::size_t start = open_[--depth_];
    nodes_[start].nodes_held = static_cast<std::uint32_t>(nodes_.size() - start - 1);
    return true;
  }
  static bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const std::exception& /*error*/) {
    return false;
  }

 private:
  bool add(Kind kind, std::int64_t number = 0, Slice text = {}) {
    nodes_.push_back({kind, 0, name_, text, number});
    return !limits::json_values.passed_by(nodes_.size());
  }

  bool open(Kind kind) {
    if (depth_ == open_.size()) return false;
    open_[depth_++] = nodes_.size();
    return add(kind);
  }

  std::vector<EventData::Node>& nodes_;
  /// No event nests deeper.
  std::array<std::size_t, 8> open_{};
  std::size_t depth_ = 0;
  Slice name_;
};

}  // namespace

EventData EventData::parse(std::string_view json) {
  thread_local std::vector<Node> nodes;
  nodes.clear();
  characters.clear();
  NodeWriter writer(nodes);
  // The parser takes a NUL for the end of the text.
  const bool parsed = json.find('\0') == std::string_view::npos && nlohmann::json::sax_parse(json, &writer);
  if (!parsed || nodes.front().kind != Kind::object) fail(Code::damaged_log, "its data is not a JSON object");
  return {nodes.data(), nodes.front().end(), "data"};
}

EventData::operator bool() const { return node_ != nullptr && node_->kind != Kind::null; }

void EventData::expected(std::string_view what) const {
  fail(Code::damaged_log, "'{}' must be {}", name_, what);
}

EventData EventData::operator[](std::string_view member) const {
  if (!*this || node_->kind != Kind::object) expected("an object");
  for (const Node* node = node_ + 1; node != node_->end(); node = node->end()) {
    if (node->name.size == member.size() && node->name.view() == member) return {node, node_->end(), member};
  }
  return {nullptr, nullptr, member};
}

std::optional<EventData> EventData::first_item() const {
  if (!*this || node_->kind != Kind::list) expected("a list");
  if (node_->nodes_held == 0) return std::nullopt;
  return EventData(node_ + 1, node_->end(), name_);
}

std::optional<EventData> EventData::next_item() const {
  if (node_->end() == end_of_parent_) return std::nullopt;
  return EventData(node_->end(), end_of_parent_, name_);
}

bool EventData::boolean() const {
  if (!*this || node_->kind != Kind::boolean) expected("true or false");
  return node_->number != 0;
}

std::int64_t EventData::integer(std::int64_t least, std::int64_t most) const {
  if (!*this || node_->kind != Kind::integer || node_->number < least || node_->number > most) {
    expected(fmt::format("a whole number from {} to {}", least, most));
  }
  return node_->number;
}

std::string_view EventData::text() const {
  if (!*this || node_->kind != Kind::text || !is_printable(node_->text.view()))
    expected("text without control characters");
  return node_->text.view();
}

std::size_t EventData::choice(std::span<const std::string_view> choices) const {
  const auto found = std::ranges::find(choices, text());
  if (found == choices.end()) expected(fmt::format("one of {}", join(choices, ", ")));
  return static_cast<std::size_t>(found - choices.begin());
}

}  // namespace gamelog
