#include "language/language.hpp"

namespace gamelog {

std::vector<Translation> unpacked(std::string_view catalogue) {
  const auto next_part = [&] {
    const std::string_view part = catalogue.substr(0, catalogue.find('\037'));
    catalogue.remove_prefix(part.size() + 1);
    return part;
  };
  std::vector<Translation> entries;
  for (; !catalogue.empty(); catalogue.remove_prefix(1)) {
    Translation& entry = entries.emplace_back(Translation{next_part(), next_part(), next_part(), {}});
    for (std::size_t form = 0; catalogue.front() != '\036'; ++form) entry.forms.at(form) = next_part();
  }
  return entries;
}

std::string_view Language::translate(const Phrase& words, std::int64_t count) const {
  const bool is_plural = !words.english_plural.empty();
  for (const Translation& entry : catalogue()) {
    if (entry.english != words.english || entry.context != words.context) continue;
    const std::string_view form = entry.forms.at(is_plural ? form_for(count) : 0);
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
