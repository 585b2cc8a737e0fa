#include "core/letters.hpp"

#include <utf8proc.h>

namespace gamelog {

std::u32string code_points(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    std::int32_t code = 0;
    const auto bytes =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    characters += bytes > 0 ? static_cast<char32_t>(code) : U'\uFFFD';
    text.remove_prefix(bytes > 0 ? static_cast<std::size_t>(bytes) : 1);
  }
  return characters;
}

LetterCase case_of(char32_t character) {
  const utf8proc_category_t category = utf8proc_category(static_cast<std::int32_t>(character));
  if (category == UTF8PROC_CATEGORY_LU) return LetterCase::upper;
  return category == UTF8PROC_CATEGORY_LL ? LetterCase::lower : LetterCase::none;
}

}  // namespace gamelog
