#include "games/common/event_data.hpp"

#include <algorithm>
#include <boost/json/basic_parser_impl.hpp>
#include <limits>
#include <vector>

#include "core/text.hpp"

namespace gamelog {
namespace {

using Type = EventData::Type;
using Failure = boost::system::error_code;
using Text = boost::json::string_view;

/// No event nests deeper.
constexpr std::size_t deepest = 8;

/// The callbacks of Boost.JSON's parser. A text with an escape in it comes in parts.
class NodeWriter {
 public:
  static constexpr std::size_t max_object_size = limits::json_members.most;
  static constexpr std::size_t max_array_size = std::numeric_limits<std::size_t>::max();
  static constexpr std::size_t max_key_size = max_array_size;
  static constexpr std::size_t max_string_size = max_array_size;

  NodeWriter(std::vector<EventData::Node>* nodes, std::string* characters)
      : nodes_(*nodes), characters_(*characters) {}

  bool on_null(Failure& failure) { return add(Type::null, failure); }
  bool on_bool(bool value, Failure& failure) { return add(Type::boolean, failure, value ? 1 : 0); }
  bool on_int64(std::int64_t value, Text /*text*/, Failure& failure) {
    return add(Type::integer, failure, value);
  }
  bool on_uint64(std::uint64_t /*value*/, Text /*text*/, Failure& failure) {
    return add(Type::other, failure);
  }
  bool on_double(double /*value*/, Text /*text*/, Failure& failure) { return add(Type::other, failure); }

  bool on_string_part(Text part, std::size_t /*size*/, Failure& /*failure*/) {
    characters_.append(part.data(), part.size());
    return true;
  }
  bool on_string(Text part, std::size_t size, Failure& failure) {
    return add(Type::text, failure, 0, kept(part, size));
  }
  bool on_key_part(Text part, std::size_t size, Failure& failure) {
    return on_string_part(part, size, failure);
  }
  bool on_key(Text part, std::size_t size, Failure& /*failure*/) {
    name_ = kept(part, size);
    return true;
  }

  bool on_object_begin(Failure& failure) { return open(Type::object, failure); }
  bool on_array_begin(Failure& failure) { return open(Type::list, failure); }
  bool on_object_end(std::size_t size, Failure& failure) { return on_array_end(size, failure); }
  bool on_array_end(std::size_t /*size*/, Failure& /*failure*/) {
    const std::size_t start = open_[--depth_];
    nodes_[start].nodes_held = static_cast<std::uint32_t>(nodes_.size() - start - 1);
    return true;
  }

  static bool on_document_begin(Failure& /*failure*/) { return true; }
  static bool on_document_end(Failure& /*failure*/) { return true; }
  static bool on_number_part(Text /*part*/, Failure& /*failure*/) { return true; }
  static bool on_comment_part(Text /*part*/, Failure& /*failure*/) { return true; }
  static bool on_comment(Text /*part*/, Failure& /*failure*/) { return true; }

 private:
  std::string_view kept(Text last_part, std::size_t size) {
    characters_.append(last_part.data(), last_part.size());
    return std::string_view(characters_).substr(characters_.size() - size);
  }

  // A node that is built first and then copied in takes a tenth of a large game's time.
  bool add(Type type, Failure& failure, std::int64_t number = 0, std::string_view text = {}) {
    EventData::Node& node = nodes_.emplace_back();
    node.type = type;
    node.name = name_;
    node.text = text;
    node.number = number;
    if (!limits::json_values.passed_by(nodes_.size())) return true;
    failure = boost::json::error::array_too_large;
    return false;
  }

  bool open(Type type, Failure& failure) {
    open_.at(depth_++) = nodes_.size();
    return add(type, failure);
  }

  std::vector<EventData::Node>& nodes_;
  std::string& characters_;
  std::array<std::size_t, deepest> open_{};
  std::size_t depth_ = 0;
  std::string_view name_;
};

}  // namespace

EventData EventParser::parse(std::string_view json) {
  nodes_.clear();
  characters_.clear();
  // No text is longer than its JSON, so the characters never move.
  if (characters_.capacity() < json.size()) characters_.reserve(json.size());
  boost::json::parse_options options;
  options.max_depth = deepest;
  boost::json::basic_parser<NodeWriter> parser(options, &nodes_, &characters_);
  Failure failure;
  const std::size_t taken = parser.write_some(false, json.data(), json.size(), failure);
  if (failure || taken != json.size() || nodes_.front().type != Type::object)
    fail(Code::damaged_log, "its data is not a JSON object");
  return {nodes_.data(), nodes_.front().end(), "data"};
}

EventData::operator bool() const { return node_ != nullptr && node_->type != Type::null; }

void EventData::expected(const Argument& what) const {
  fail(Code::damaged_log, "'{}' must be {}", name_, what);
}

void EventData::expected_integer(std::int64_t least, std::int64_t most) const {
  expected(message("a whole number from {} to {}", least, most));
}

EventData EventData::operator[](std::string_view member) const {
  if (!*this || node_->type != Type::object) expected(phrase("an object"));
  for (const Node* node = node_ + 1; node != node_->end(); node = node->end()) {
    if (node->name == member) return {node, node_->end(), member};
  }
  return {nullptr, nullptr, member};
}

void EventData::require_list() const {
  if (!*this || node_->type != Type::list) expected(phrase("a list"));
}

std::optional<EventData> EventData::first_item() const {
  require_list();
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
    expected_integer(least, most);
  }
  return node_->number;
}

std::size_t EventData::small_integers(std::span<std::uint8_t> into, std::uint8_t most) const {
  require_list();
  std::size_t count = 0;
  for (const Node* node = node_ + 1; node != node_->end(); node = node->end(), ++count) {
    if (count < into.size())
      into[count] = static_cast<std::uint8_t>(EventData(node, node_->end(), name_).integer(0, most));
  }
  return count;
}

std::string_view EventData::text() const {
  if (!*this || node_->type != Type::text || !is_printable(node_->text))
    expected(phrase("text without control characters"));
  return node_->text;
}

JsonText EventData::written_again() const {
  if (!*this || node_->type == Type::other) return {};
  if (node_->type == Type::boolean) return boolean();
  if (node_->type == Type::integer) return node_->number;
  if (node_->type == Type::text) return node_->text;
  std::vector<JsonText> items;
  JsonObject members;
  for (const Node* node = node_ + 1; node != node_->end(); node = node->end()) {
    const EventData part(node, node_->end(), name_);
    if (node_->type == Type::list) {
      items.push_back(part.written_again());
    } else if ((*this)[node->name].node_ == node) {
      members.add(node->name, part.written_again());
    }
  }
  return node_->type == Type::list ? JsonText(items) : std::move(members);
}

std::size_t EventData::choice(std::span<const std::string_view> choices) const {
  const auto found = std::ranges::find(choices, text());
  if (found == choices.end()) expected(message("one of {}", join(choices, ", ")));
  return static_cast<std::size_t>(found - choices.begin());
}

}  // namespace gamelog
