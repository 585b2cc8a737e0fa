#include "games/common/event_data.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "core/text.hpp"

namespace gamelog {
namespace {

using Type = EventData::Type;

/// The callbacks of nlohmann's SAX parser.
class NodeWriter {
 public:
  NodeWriter(std::vector<EventData::Node>& nodes, std::string& characters)
      : nodes_(nodes), characters_(characters) {}

  bool null() { return add(Type::null); }
  bool boolean(bool value) { return add(Type::boolean, value ? 1 : 0); }
  bool number_integer(std::int64_t value) { return add(Type::integer, value); }
  bool number_unsigned(std::uint64_t value) {
    return add(std::in_range<std::int64_t>(value) ? Type::integer : Type::other,
               static_cast<std::int64_t>(value));
  }
  bool number_float(double /*value*/, const std::string& /*text*/) { return add(Type::other); }
  bool binary(nlohmann::json::binary_t& /*bytes*/) { return add(Type::other); }
  bool string(const std::string& text) { return add(Type::text, 0, kept(text)); }
  bool key(const std::string& name) {
    name_ = kept(name);
    return true;
  }
  bool start_object(std::size_t /*size*/) { return open(Type::object); }
  bool start_array(std::size_t /*size*/) { return open(Type::list); }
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
  std::string_view kept(const std::string& text) {
    characters_ += text;
    return std::string_view(characters_).substr(characters_.size() - text.size());
  }

  bool add(Type type, std::int64_t number = 0, std::string_view text = {}) {
    nodes_.push_back({type, 0, name_, text, number});
    return !limits::json_values.passed_by(nodes_.size());
  }

  bool open(Type type) {
    if (depth_ == open_.size()) return false;
    open_[depth_++] = nodes_.size();
    return add(type);
  }

  std::vector<EventData::Node>& nodes_;
  std::string& characters_;
  /// No event nests deeper.
  std::array<std::size_t, 8> open_{};
  std::size_t depth_ = 0;
  std::string_view name_;
};

}  // namespace

EventData EventParser::parse(std::string_view json) {
  nodes_.clear();
  characters_.clear();
  // No text is longer than its JSON, so the characters never move.
  characters_.reserve(json.size());
  NodeWriter writer(nodes_, characters_);
  // The parser takes a NUL for the end of the text.
  const bool parsed = json.find('\0') == std::string_view::npos && nlohmann::json::sax_parse(json, &writer);
  if (!parsed || nodes_.front().type != Type::object)
    fail(Code::damaged_log, "its data is not a JSON object");
  return {nodes_.data(), nodes_.front().end(), "data"};
}

EventData::operator bool() const { return node_ != nullptr && node_->type != Type::null; }

void EventData::expected(const Argument& what) const {
  fail(Code::damaged_log, "'{}' must be {}", name_, what);
}

EventData EventData::operator[](std::string_view member) const {
  if (!*this || node_->type != Type::object) expected(phrase("an object"));
  for (const Node* node = node_ + 1; node != node_->end(); node = node->end()) {
    if (node->name == member) return {node, node_->end(), member};
  }
  return {nullptr, nullptr, member};
}

std::optional<EventData> EventData::first_item() const {
  if (!*this || node_->type != Type::list) expected(phrase("a list"));
  if (node_->nodes_held == 0) return std::nullopt;
  return EventData(node_ + 1, node_->end(), name_);
}

std::optional<EventData> EventData::next_item() const {
  if (node_->end() == end_of_parent_) return std::nullopt;
  return EventData(node_->end(), end_of_parent_, name_);
}

bool EventData::boolean() const {
  if (!*this || node_->type != Type::boolean) expected(phrase("true or false"));
  return node_->number != 0;
}

std::int64_t EventData::integer(std::int64_t least, std::int64_t most) const {
  if (!*this || node_->type != Type::integer || node_->number < least || node_->number > most) {
    expected(message("a whole number from {} to {}", least, most));
  }
  return node_->number;
}

std::string_view EventData::text() const {
  if (!*this || node_->type != Type::text || !is_printable(node_->text))
    expected(phrase("text without control characters"));
  return node_->text;
}

std::size_t EventData::choice(std::span<const std::string_view> choices) const {
  const auto found = std::ranges::find(choices, text());
  if (found == choices.end()) expected(message("one of {}", join(choices, ", ")));
  return static_cast<std::size_t>(found - choices.begin());
}

}  // namespace gamelog
