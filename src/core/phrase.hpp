#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace gamelog {

/// English words, by which a catalogue finds their translation. `{}` or `{1}` stands for an argument.
struct Phrase {
  std::string_view english{};
  /// Empty unless the wording depends on a count.
  std::string_view english_plural{};
  /// Tells a translator what equal words mean here.
  std::string_view context{};
};

// scripts/translations finds the phrases by the names of the functions that take them.
constexpr Phrase phrase(std::string_view english) { return {english}; }
constexpr Phrase phrase_in(std::string_view context, std::string_view english) {
  return {english, {}, context};
}

constexpr std::size_t arguments_of(std::string_view english) {
  std::size_t count = 0;
  for (auto at = english.find('{'); at != std::string_view::npos; at = english.find('{', at + 1)) {
    count = english[at + 1] == '}' ? count + 1 : std::max<std::size_t>(count, english[at + 1] - '0' + 1);
  }
  return count;
}

/// Never defined: a call to it stops the compiler with its name.
void wrong_number_of_arguments();

/// A phrase for so many arguments. A literal is checked as it is compiled.
template <std::size_t Arguments>
struct Template {
  consteval Template(const char* english) : words{english} {
    if (arguments_of(english) != Arguments) wrong_number_of_arguments();
  }
  constexpr Template(const Phrase& chosen) : words(chosen) {}

  Phrase words;
};

}  // namespace gamelog
