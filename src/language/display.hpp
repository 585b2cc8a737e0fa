#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/money.hpp"

namespace gamelog {

enum class Language : std::uint8_t { en, it };
inline constexpr std::array<std::string_view, 2> language_names{"en", "it"};

/// One thing to say, in each language, as a format string.
struct Phrase {
  std::string_view en;
  std::string_view it;
};

/// Where text is shown: in which language, with colour or without, and how wide.
struct Display {
  Language language = Language::en;
  bool colour = false;
  int width = 80;

  template <class... Args>
  std::string operator()(const Phrase& phrase, const Args&... args) const {
    return fmt::vformat(language == Language::it ? phrase.it : phrase.en, fmt::make_format_args(args...));
  }

  char decimal_mark() const { return language == Language::it ? ',' : '.'; }
  std::string amount(Cents cents) const { return format_amount(cents, decimal_mark()); }

  std::string bold(std::string_view text) const { return styled("1", text); }
  std::string dim(std::string_view text) const { return styled("2", text); }
  std::string cheer(std::string_view text) const { return styled("1;32", text); }
  std::string styled(std::string_view code, std::string_view text) const {
    return colour ? fmt::format("\033[{}m{}\033[0m", code, text) : std::string(text);
  }
};

/// What the Neapolitan Smorfia says a number from 1 to 90 means, in Italian.
std::string_view smorfia(int number);

}  // namespace gamelog
