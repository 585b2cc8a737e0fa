#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace gamelog {

/// A text file, however it was saved, as UTF-8 with "\n" line ends and no byte order mark.
///
/// Reads UTF-8, UTF-16, UTF-32 and Windows-1252. Throws `bad_file` for what is no text, or would be a guess.
std::string decode_text(std::string_view bytes);

/// Splits a Unicode stream of any length into lines of UTF-8.
class LineReader {
 public:
  /// `read_more` gives the next bytes, and none at the end.
  explicit LineReader(std::function<std::string()> read_more) : read_more_(std::move(read_more)) {}

  /// Valid until the next call. Throws `over_limit` for a line past the limit.
  std::optional<std::string_view> next();

 private:
  bool fill();

  std::function<std::string()> read_more_;
  std::optional<std::string> encoding_;
  std::string undecoded_;
  std::string text_;
  std::size_t start_ = 0;
};

}  // namespace gamelog
