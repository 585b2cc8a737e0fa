#pragma once

#include <string>
#include <vector>

namespace gamelog {

struct TextFile {
  std::string name;
  std::string text;
};

/// The bytes of an archive of them.
std::string zip_of(const std::vector<TextFile>& files);

}  // namespace gamelog
