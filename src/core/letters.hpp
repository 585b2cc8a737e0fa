#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gamelog {

/// A letter of a script without capitals counts as `none`.
enum class LetterCase : std::uint8_t { none, lower, upper };

/// Of UTF-8. A byte that is not valid becomes U+FFFD.
std::u32string code_points(std::string_view text);

LetterCase case_of(char32_t character);

}  // namespace gamelog
