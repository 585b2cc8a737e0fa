#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "core/phrase.hpp"

namespace gamelog {

/// One entry of a catalogue.
struct Translation {
  std::string_view context;
  std::string_view english;
  std::string_view english_plural;
  /// One for each plural form, or just one. The rest are empty.
  std::array<std::string_view, 6> forms;
};

/// What msgfmt made of a .po file, read where it stands in the program. libintl would read it only from a
/// folder, and only for a locale that is installed.
class Catalogue {
 public:
  constexpr explicit Catalogue(std::string_view little_endian_mo_file = {}) : bytes_(little_endian_mo_file) {}

  std::optional<Translation> find(const Phrase& words) const;
  std::vector<Translation> entries() const;

 private:
  std::string_view bytes_;
};

}  // namespace gamelog
