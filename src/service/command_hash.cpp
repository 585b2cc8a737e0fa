#include "service/command_hash.hpp"

#include <algorithm>

#include "core/chance.hpp"
#include "core/text.hpp"
#include "games/catalog.hpp"

namespace gamelog {
namespace {

std::string hash_as_spelled(const Json& request) {
  std::vector<std::string> members;
  for (const auto& [name, value] : request.items()) {
    if (!value.is_null() && value != false) members.push_back(json_text(name) + json_text(value));
  }
  std::ranges::sort(members);
  return sha256_hex(join(members, "\n"));
}

std::vector<const CommandSpec*> specs_of(const Field& request) {
  if (request["command"]) return moves_called(request["command"].text());
  return {variant_of_kind(request["kind"]).creation};
}

void forget(const char* member, Json& value) {
  if (!value.is_structured()) return;
  if (value.is_object()) value.erase(member);
  for (Json& part : value) forget(member, part);
}

/// JSON may give one value for a list, and a number for a text. The command line never does.
void spell_as_command_line(Json& value, Takes takes) {
  const auto as_text = [](Json& item) {
    if (item.is_number()) item = json_text(item);
  };
  if ((takes == Takes::texts || takes == Takes::numbers) && !value.is_array()) value = Json::array({value});
  if (takes == Takes::texts) std::ranges::for_each(value, as_text);
  if (takes == Takes::text) as_text(value);
}

}  // namespace

std::string command_hash(const Json& request) {
  Json spelled = request;
  for (const CommandSpec* spec : specs_of(Field(request, "request"))) {
    for (const Option& option : spec->options) {
      const auto value = spelled.find(option.member);
      if (value == spelled.end() || value->is_null()) continue;
      spell_as_command_line(*value, option.takes);
      // A file's content says where each value stood, for messages.
      forget("at", *value);
    }
  }
  return hash_as_spelled(spelled);
}

}  // namespace gamelog
