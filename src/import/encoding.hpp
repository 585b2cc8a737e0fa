#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/file_note.hpp"

namespace gamelog {

/// A text file, however it was saved, as UTF-8 with "\n" line ends and no byte order mark.
///
/// Unicode is known by itself. Any other encoding is `named`, or else guessed, and a doubt goes to `notes`.
/// Throws `bad_file` for what is no text, or could be read in two ways.
std::string decode_text(std::string_view bytes, const std::string& named, std::vector<FileNote>& notes);

/// What iconv calls the encoding that a person calls "Mac Roman" or "850". Throws `bad_value` if it has none.
std::string encoding_called(std::string_view name);

/// The bytes as UTF-8, unless the encoding has no such text.
std::optional<std::string> converted(std::string_view bytes, const std::string& encoding);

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
