#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/phrase.hpp"
#include "language/catalogue.hpp"

namespace gamelog {

struct Language {
  /// The name of its .po file.
  std::string_view code;
  Catalogue catalogue;
  /// Which form a count `n` takes: as an expression that reads alike in C and JavaScript, and compiled.
  std::string_view plural_rule;
  std::int64_t (*form_for)(std::int64_t n);

  /// The template for a phrase. What the catalogue lacks stays English.
  std::string_view translate(const Phrase& words, std::int64_t count = 1) const;
  std::string_view own_name() const;
  char decimal_mark() const;
};

inline constexpr Language english_language{"en", Catalogue(), "n != 1",
                                           [](std::int64_t n) -> std::int64_t { return n != 1 ? 1 : 0; }};

/// English, then one for each .po file in this folder. The build writes it.
std::span<const Language> languages();
std::vector<std::string_view> language_codes();

/// The language of a code or a locale, such as "it" or "it_CH.UTF-8"; null if there is none.
const Language* language_of(std::string_view locale);

}  // namespace gamelog
