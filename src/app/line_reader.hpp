#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "import/decoder.hpp"

namespace gamelog::app {

/// Splits a dump of any length into lines of UTF-8.
class LineReader {
 public:
  /// `read_more` gives the next bytes, and none at the end.
  explicit LineReader(std::function<std::string()> read_more, const std::string& encoding = {});

  /// Valid until the next call. Throws `over_limit` for a line past the limit.
  std::optional<std::string_view> next();

 private:
  bool fill();

  std::function<std::string()> read_more_;
  Decoder decoder_;
  std::string text_;
  std::size_t start_ = 0;
};

}  // namespace gamelog::app
