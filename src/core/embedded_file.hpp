#pragma once

#include <string_view>

namespace gamelog {

/// A file that the build has put into the program.
struct EmbeddedFile {
  std::string_view name;
  std::string_view content;
};

}  // namespace gamelog
