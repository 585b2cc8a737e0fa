#pragma once

#include <cstdint>
#include <span>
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

/// A value that a page offers, and its words for it.
struct Choice {
  std::string_view value;
  Phrase label;
};

/// What a page needs for an option's field, where the label, `takes` and `value` do not say it all.
struct OnPage {
  /// The first is what holds if the option is left out.
  std::span<const Choice> choices{};
  /// Shown in the empty field.
  Phrase placeholder{};
  /// Said above the field.
  Phrase hint{};
  /// The rules that have the field, like "hits|holes"; empty for all.
  std::string_view only_for{};
  /// The heading that it is folded away under. `section` sets it.
  Phrase section{};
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
  /// Of its field on a page. With one, the option is in the console's form for each command that takes it.
  Phrase label{};
  OnPage on_page{};
  bool required = false;

  bool is_positional() const { return !names.starts_with('-'); }
};

using Options = std::vector<Option>;

constexpr Option required(Option option) {
  option.required = true;
  return option;
}

/// Options that a form folds away together.
inline Options section(const Phrase& heading, Options options) {
  for (Option& option : options) option.on_page.section = heading;
  return options;
}

inline Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace gamelog
