#pragma once

#include <optional>
#include <string>

#include "import/file_reader.hpp"
#include "language/display.hpp"

namespace gamelog::app {

/// A dry run's files, as gamelog understood them.
struct Preview {
  /// As `files` in schema/replies.schema.json.
  Json files = Json::array();
  /// Why the real thing would be refused. The files are then as far as they were read.
  std::optional<Refusal> refusal{};

  FileReader::Watcher watcher();
  /// Runs `work`, and keeps a refusal of what was read.
  void try_out(const std::function<void()>& work);
  /// A table for each file.
  std::string text(const Display& display) const;
};

}  // namespace gamelog::app
