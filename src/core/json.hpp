#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace gamelog {

/// Members keep the order in which they were written, so replies read as documented.
using Json = nlohmann::ordered_json;

/// Parses within the limits on size and depth. Malformed text throws with the code `on_error`.
Json parse_json(std::string_view text, Code on_error);

/// One line of JSON.
std::string json_text(const Json& value);

/// A JSON string, with its quotes.
std::string json_string(std::string_view text);

/// `{"error":{"code":…,"message":…}}`, as every front end reports a failure.
std::string error_json(Code code, std::string_view message);

}  // namespace gamelog
