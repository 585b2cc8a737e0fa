#pragma once

#include <compare>
#include <string_view>

namespace gamelog {

/// What shows that names were decoded in the wrong encoding, from the gravest down.
struct Oddities {
  /// Words that no language has: "Ïåòð", or a Latin one with a Cyrillic letter.
  int garbled = 0;
  /// "Niccol˜", "Ges—", "JosŽ".
  int stray = 0;
  /// "Mar’a", which may be a name with an apostrophe.
  int doubtful = 0;

  auto operator<=>(const Oddities&) const = default;
  Oddities& operator+=(const Oddities& more);
};

Oddities oddities_in(std::string_view text);

}  // namespace gamelog
