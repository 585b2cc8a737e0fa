#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/message.hpp"
#include "core/money.hpp"
#include "language/language.hpp"

namespace gamelog {

/// It decides what an option is called: `--cap`, `'cap'`, or the label of its field.
enum class FrontEnd : std::uint8_t { terminal, api, page };

/// Where text is shown, and to whom. It is the one place where a message gets its words.
struct Display {
  const Language* language = &english_language;
  FrontEnd front_end = FrontEnd::terminal;
  bool colour = false;
  int width = 80;

  std::string say(const Message& said) const;

  template <class... Args>
  std::string say(Template<sizeof...(Args)> words, const Args&... args) const {
    return say(message(words, args...));
  }

  /// A refusal that stands alone: with a capital, unless it starts with a user's text, and a full stop.
  std::string sentence(const Message& said) const;

  char decimal_mark() const { return language->decimal_mark(); }
  std::string amount(const Money& money) const { return format_money(money, decimal_mark()); }

  std::string bold(std::string_view text) const { return styled("1", text); }
  std::string dim(std::string_view text) const { return styled("2", text); }
  std::string cheer(std::string_view text) const { return styled("1;32", text); }
  std::string styled(std::string_view code, std::string_view text) const {
    return colour ? fmt::format("\033[{}m{}\033[0m", code, text) : std::string(text);
  }
};

}  // namespace gamelog
