#include "core/json.hpp"

#include <algorithm>
#include <array>
#include <variant>

#include "core/limit.hpp"
#include "core/text.hpp"

namespace gamelog {
namespace {

/// The parser has no limits of its own, so the text is measured before any of it is built. Its callback could
/// count too, but makes it quadratic: 7 s for 50,000 records, in place of 0.08 s.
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

/// "[json.exception.parse_error.101] parse error at line 1, column 2: …" without the library's prefix and
/// place: a text is often but a part of a file, whose lines the library does not know.
std::string cause_of(const Json::exception& error) {
  std::string_view message = error.what();
  if (const auto end = message.find("] "); end != std::string_view::npos) message.remove_prefix(end + 2);
  if (const auto end = message.find(": ");
      message.starts_with("parse error at") && end != std::string_view::npos)
    message.remove_prefix(end + 2);
  return escape_unprintable(message.substr(0, std::min(message.find("; last read"), std::size_t{200})));
}

struct Malformed {
  std::size_t offset;
  Message cause;
};

std::variant<Json, Malformed> parsed(std::string_view text) {
  enforce_limits(text);
  // The parser takes a NUL for the end of the text, and would drop whatever follows.
  if (const auto nul = text.find('\0'); nul != std::string_view::npos)
    return Malformed{nul, message("malformed JSON (it holds a NUL byte)")};
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    const std::size_t offset =
        std::clamp<std::size_t>(error.byte, 1, std::max<std::size_t>(text.size(), 1)) - 1;
    const std::string_view before = text.substr(0, offset);
    const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
    return Malformed{offset, message("malformed JSON (column {}: {})", column, cause_of(error))};
  } catch (const Json::exception& error) {
    return Malformed{0, message("malformed JSON ({})", cause_of(error))};
  }
}

Message at_its_line(const Malformed& fault, std::string_view text, int first_line) {
  return message("line {}: {}", first_line + std::ranges::count(text.substr(0, fault.offset), '\n'),
                 fault.cause);
}

}  // namespace

Json parse_json(std::string_view text, Code on_error) {
  auto result = parsed(text);
  if (const auto* fault = std::get_if<Malformed>(&result))
    fail(on_error, text.find('\n') == std::string_view::npos ? fault->cause : at_its_line(*fault, text, 1));
  return std::get<Json>(std::move(result));
}

Json parse_json_at(std::string_view text, int line) {
  auto result = parsed(text);
  if (const auto* fault = std::get_if<Malformed>(&result))
    fail(Code::bad_file, at_its_line(*fault, text, line));
  return std::get<Json>(std::move(result));
}

std::string json_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json error_json(Code code, std::string_view message) {
  return {{"error", {{"code", info(code).name}, {"message", message}}}};
}

}  // namespace gamelog
