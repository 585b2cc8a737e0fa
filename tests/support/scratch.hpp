#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

namespace gamelog::testing {

/// A folder that is removed with this object.
class Scratch {
 public:
  Scratch() : folder_(std::filesystem::temp_directory_path() / "gamelog-XXXXXX") {
    if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("no temporary folder");
  }
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  std::string file(const std::string& name) const { return folder_ + "/" + name; }

 private:
  std::string folder_;
};

}  // namespace gamelog::testing
