#include "core/json.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "core/limit.hpp"
#include "core/text.hpp"

namespace gamelog {
namespace {

/// The parser has no limits of its own, so the text is measured before any of it is built.
void enforce_limits(std::string_view text) {
  std::array<int, limits::json_depth.most + 1> members{};
  int depth = 0;
  std::int64_t values = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char mark = text[at];
    if (in_string) {
      if (mark == '\\') ++at;
      in_string = mark != '"';
    } else if (mark == '"') {
      in_string = true;
    } else if (mark == '[' || mark == '{') {
      limits::json_depth.enforce(++depth);
      limits::json_values.enforce(++values);
      members[depth] = 0;
    } else if (mark == ']' || mark == '}') {
      depth = std::max(depth - 1, 0);
    } else if (mark == ':') {
      limits::json_members.enforce(++members[depth]);
    } else if (mark == ',') {
      limits::json_values.enforce(++values);
    }
  }
}

/// "[json.exception.parse_error.101] parse error at line 1, column 2: …" without the library's prefix.
std::string cause_of(const Json::exception& error) {
  std::string_view message = error.what();
  if (const auto end = message.find("] "); end != std::string_view::npos) message.remove_prefix(end + 2);
  return escape_unprintable(message.substr(0, std::min(message.find("; last read"), std::size_t{200})));
}

}  // namespace

Json parse_json(std::string_view text, Code on_error) {
  enforce_limits(text);
  // The parser takes a NUL for the end of the text, and would drop whatever follows.
  if (text.find('\0') != std::string_view::npos) fail(on_error, "malformed JSON (it holds a NUL byte)");
  try {
    return Json::parse(text);
  } catch (const Json::exception& error) {
    fail(on_error, "malformed JSON ({})", cause_of(error));
  }
}

std::string json_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

JsonText error_json(Code code, std::string_view message) {
  return JsonObject{{"error", JsonObject{{"code", info(code).name}, {"message", message}}}};
}

}  // namespace gamelog
