#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "core/error.hpp"

template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(ordered_json& json, const std::optional<Value>& value) {
    if (value) json = *value;
  }
};

namespace gamelog {

/// A request or a reply. Its members keep their order.
using Json = nlohmann::ordered_json;

/// Parses within the limits on size and depth. Malformed text throws with the code `on_error`.
Json parse_json(std::string_view text, Code on_error);

/// The same for a part of a file, which starts on `line`. Throws `bad_file`, with the line of the fault.
Json parse_json_at(std::string_view text, int line);

/// On one line.
std::string json_text(const Json& value);

/// A list of what `convert` makes of each item.
template <class Range, class Convert>
Json json_list(const Range& items, const Convert& convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(std::invoke(convert, item));
  return list;
}

/// The object with one more member.
inline Json with(Json object, std::string_view name, Json value) {
  object[std::string(name)] = std::move(value);
  return object;
}

/// `{"error":{"code":…,"message":…}}`, as every front end reports a failure.
Json error_json(Code code, std::string_view message);

}  // namespace gamelog
