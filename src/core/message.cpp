#include "core/message.hpp"

#include <algorithm>

namespace gamelog {

Argument::Argument(std::string text) : value(std::move(text)) {}
Argument::Argument(std::string_view text) : value(std::string(text)) {}
Argument::Argument(const char* text) : value(std::string(text)) {}
Argument::Argument(const Phrase& words) : value(Message{words, {}}) {}
Argument::Argument(Message inner) : value(std::move(inner)) {}
Argument::Argument(const Option& option) : value(option) {}
Argument::Argument(const CommandName& command) : value(command) {}
Argument::Argument(ValueToEnter entered) : value(std::move(entered)) {}
Argument::Argument(const Argument& other) = default;
Argument::Argument(Argument&& other) noexcept = default;
Argument& Argument::operator=(const Argument& other) = default;
Argument& Argument::operator=(Argument&& other) noexcept = default;
Argument::~Argument() = default;

Message message_of(const Phrase& words, std::initializer_list<Argument> arguments, std::int64_t count,
                   bool is_tip) {
  return {.words = words, .arguments = arguments, .count = count, .is_tip = is_tip};
}

Message but_on_pages(const Message& usual, const Message& on_pages) {
  return {.arguments = {usual, on_pages}, .differs_on_pages = true};
}

Message joined(std::vector<Argument> parts, std::string_view separator) {
  return {.arguments = std::move(parts), .separator = separator};
}

Message some_of(std::vector<Argument> items, std::string_view separator) {
  if (items.size() <= most_listed) return joined(std::move(items), separator);
  constexpr int shown = most_listed / 2;
  return message("{} and {} more", joined({items.begin(), items.begin() + shown}, separator),
                 items.size() - shown);
}

Message one_a_line(const std::vector<Message>& lines, const std::optional<Message>& closing) {
  const auto shown = std::min<std::ptrdiff_t>(std::ssize(lines), 50);
  std::vector<Argument> parts(lines.begin(), lines.begin() + shown);
  if (shown < std::ssize(lines)) parts.emplace_back(message("and {} more", std::ssize(lines) - shown));
  if (closing) parts.emplace_back(*closing);
  return joined(std::move(parts), "\n");
}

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
