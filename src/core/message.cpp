#include "core/message.hpp"

namespace gamelog {

Message joined(std::vector<Argument> parts, std::string_view separator) {
  return {.arguments = std::move(parts), .separator = separator};
}

Message one_a_line(const std::vector<Message>& lines) { return joined({lines.begin(), lines.end()}, "\n"); }

std::vector<Message> lines_of(const Message& said) {
  if (said.separator != "\n") return {said};
  std::vector<Message> lines;
  for (const Argument& line : said.arguments) lines.push_back(std::get<Message>(line.value));
  return lines;
}

Message located(const Argument& where, const Argument& what) { return joined({where, what}, ": "); }

Message without_tips(Message said) {
  if (said.is_tip) return {};
  for (Argument& argument : said.arguments) {
    if (auto* inner = std::get_if<Message>(&argument.value)) *inner = without_tips(std::move(*inner));
  }
  return said;
}

Message operator+(const Message& first, const Message& second) { return joined({first, second}, "; "); }

}  // namespace gamelog
