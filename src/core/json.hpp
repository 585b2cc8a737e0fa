#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/json_writer.hpp"

namespace gamelog {

/// JSON that has been read. Its members keep their order.
using Json = nlohmann::ordered_json;

/// Parses within the limits on size and depth. Malformed text throws with the code `on_error`.
Json parse_json(std::string_view text, Code on_error);

/// The same for a part of a file, which starts on `line`. Throws `bad_file`, with the line of the fault.
Json parse_json_at(std::string_view text, int line);

/// What was read, on one line again.
std::string json_text(const Json& value);

/// `{"error":{"code":…,"message":…}}`, as every front end reports a failure.
JsonText error_json(Code code, std::string_view message);

}  // namespace gamelog
