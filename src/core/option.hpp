#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/phrase.hpp"

namespace gamelog {

enum class Takes : std::uint8_t {
  nothing,
  text,
  number,
  /// A positional list, or an option that is given once for each value.
  texts,
  /// As many numbers as follow the option.
  numbers,
};

/// One member of a request, with what each front end calls it.
struct Option {
  /// "-g,--players", a word in capitals for a positional argument, or empty if the command line lacks it.
  std::string_view names;
  std::string_view member;
  Takes takes;
  /// What stands for the value in the help.
  std::string_view value;
  std::string_view help;
  /// Of its field on a page.
  Phrase label{};
  bool required = false;

  bool is_positional() const { return !names.starts_with('-'); }
};

using Options = std::vector<Option>;

constexpr Option required(Option option) {
  option.required = true;
  return option;
}

inline Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace gamelog
