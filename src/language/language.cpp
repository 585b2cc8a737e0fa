#include "language/language.hpp"

namespace gamelog {

std::string_view Language::translate(const Phrase& words, std::int64_t count) const {
  const bool is_plural = !words.english_plural.empty();
  if (const auto entry = catalogue.find(words)) {
    const std::string_view form = entry->forms.at(is_plural ? form_for(count) : 0);
    if (!form.empty()) return form;
  }
  return is_plural && count != 1 ? words.english_plural : words.english;
}

std::string_view Language::own_name() const {
  return translate(phrase_in("the name of this catalogue's language", "English"));
}

char Language::decimal_mark() const { return translate(phrase_in("decimal mark", ".")).front(); }

std::vector<std::string_view> language_codes() {
  std::vector<std::string_view> codes;
  for (const Language& language : languages()) codes.push_back(language.code);
  return codes;
}

const Language* language_of(std::string_view locale) {
  const std::string_view code = locale.substr(0, locale.find_first_of("_-.@"));
  for (const Language& language : languages()) {
    if (language.code == code) return &language;
  }
  return nullptr;
}

}  // namespace gamelog
