#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/option.hpp"
#include "core/phrase.hpp"

namespace gamelog {

/// A command, for a message to point to. Without a label, no page has a control for it.
struct CommandName {
  std::string_view name;
  Phrase label{};
};

/// A value for the reader to enter. A terminal shows it as one word of a shell command.
struct ValueToEnter {
  std::string text;
};

struct Argument;

/// A template and its arguments. A Display puts it into words, in its reader's language.
struct Message {
  /// Without words, the arguments are just listed.
  Phrase words{};
  std::vector<Argument> arguments;
  /// Chooses among the plural forms.
  std::int64_t count = 1;
  std::string_view separator{};
  bool is_tip = false;
  /// Then the second argument is said on a page, and the first elsewhere.
  bool differs_on_pages = false;
};

/// Text stands as it is. An option or a command is named as the reader's front end names it.
struct Argument {
  Argument(std::string text);
  Argument(std::string_view text);
  Argument(const char* text);
  Argument(std::integral auto number) : Argument(std::to_string(number)) {}
  Argument(const Phrase& words);
  Argument(Message inner);
  Argument(const Option& option);
  Argument(const CommandName& command);
  Argument(ValueToEnter entered);

  // None of this is inline, or the compiler would work through the variant again for each of a thousand
  // messages.
  Argument(const Argument& other);
  Argument(Argument&& other) noexcept;
  Argument& operator=(const Argument& other);
  Argument& operator=(Argument&& other) noexcept;
  ~Argument();

  std::variant<std::string, Message, Option, CommandName, ValueToEnter> value;
};

Message message_of(const Phrase& words, std::initializer_list<Argument> arguments, std::int64_t count = 1,
                   bool is_tip = false);

template <class... Args>
Message message(Template<sizeof...(Args)> words, const Args&... args) {
  return message_of(words.words, {Argument(args)...});
}

/// The count is the first argument.
template <class... Args>
Message plural(std::string_view one, Template<1 + sizeof...(Args)> many, std::integral auto count,
               const Args&... args) {
  return message_of({one, many.words.english}, {Argument(count), Argument(args)...},
                    static_cast<std::int64_t>(count));
}

/// Advice that is of use only in a terminal, and is left out elsewhere.
template <class... Args>
Message tip(Template<sizeof...(Args)> words, const Args&... args) {
  return message_of(words.words, {Argument(args)...}, 1, true);
}

/// For advice that a page follows with other controls.
Message but_on_pages(const Message& usual, const Message& on_pages);

Message joined(std::vector<Argument> parts, std::string_view separator);

inline constexpr std::size_t most_listed = 20;

/// For a list that grows with the input: "A, B, C", or past `most_listed`, "A, B and 30 more".
Message some_of(std::vector<Argument> items, std::string_view separator = ", ");
Message some_of(const auto& items, std::string_view separator = ", ") {
  return some_of(std::vector<Argument>(items.begin(), items.end()), separator);
}

/// Each on a line of its own: the first 50 and then "and 30 more", and any `closing` line after those.
Message one_a_line(const std::vector<Message>& lines, const std::optional<Message>& closing = {});
/// Those lines again; any other message is one line.
std::vector<Message> lines_of(const Message& said);

/// "where: what".
Message located(const Argument& where, const Argument& what);

/// For a message that is passed on where its advice would mislead.
Message without_tips(Message said);

/// "first; second".
Message operator+(const Message& first, const Message& second);

}  // namespace gamelog
