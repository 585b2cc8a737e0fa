#include "core/json_writer.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/json.hpp"

namespace gamelog {
namespace {

std::string string_json(std::string_view text) {
  const auto is_plain = [](char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
  };
  // Most texts are such, and the library takes far longer to find that out.
  if (std::ranges::all_of(text, is_plain)) return std::string(1, '"').append(text).append(1, '"');
  return json_text(Json(text));
}

}  // namespace

JsonText::JsonText(double number) : text_(json_text(Json(number))) {}

JsonText::JsonText(std::string_view text) : text_(string_json(text)) {}

JsonObject::JsonObject(std::initializer_list<Member> members) : JsonObject() {
  for (const Member& member : members) add(member.name, member.value);
}

JsonObject& JsonObject::add(std::string_view name, const JsonText& value) {
  text_.pop_back();
  text_.append(text_.size() > 1 ? ",\"" : "\"")
      .append(name)
      .append("\":")
      .append(value.text())
      .append(1, '}');
  return *this;
}

}  // namespace gamelog
