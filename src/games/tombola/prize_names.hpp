#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/message.hpp"
#include "games/tombola/pattern.hpp"

// The prizes that every game knows by name.
namespace gamelog::tombola {

struct BuiltInPrize {
  std::string_view name;
  Phrase label;
  Pattern pattern;
};

std::span<const BuiltInPrize> built_in_prizes();

/// Null for the name of a host's own pattern.
const BuiltInPrize* built_in_prize(std::string_view name);

/// The form in which typed names are compared, and a built-in prize's name: "Two lines" is "two_lines".
std::string prize_key(std::string_view typed);

/// What people call the prize.
Argument label_of(std::string_view name);

}  // namespace gamelog::tombola
