#include "cli/play/typed_request.hpp"

#include "cards/labels.hpp"
#include "cli/parser.hpp"
#include "core/text.hpp"

namespace gamelog::cli {
namespace {

std::string_view unquoted(std::string_view value) {
  const bool is_quoted =
      value.size() > 1 && value.front() == value.back() && (value.front() == '"' || value.front() == '\'');
  return is_quoted ? value.substr(1, value.size() - 2) : value;
}

}  // namespace

Request typed_request(std::string_view command, std::string_view typed) {
  const std::string parted = replace_all(' ' + std::string(typed), " --", "\n--");
  const std::vector<std::string_view> parts = split(parted, '\n');
  std::vector<std::string> arguments{std::string(command)};
  for (const std::string& item : typed_card_items(parts.front())) arguments.emplace_back(unquoted(item));
  for (const std::string_view option : std::span(parts).subspan(1)) {
    const std::size_t space = std::min(option.find(' '), option.size());
    arguments.emplace_back(option.substr(0, space));
    if (const auto value = trim(option.substr(space)); !value.empty())
      arguments.emplace_back(unquoted(value));
  }

  Invocation invocation = parse_arguments(arguments);
  if (const auto globals = invocation.globals.field().member_names(); !globals.empty())
    fail(Code::bad_usage, "--{} works only on the command line; q leaves the game for that", globals.front());
  return invocation.request.set("command", command);
}

}  // namespace gamelog::cli
